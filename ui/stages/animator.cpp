#include "ui/stages/animator.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace duelo {

Animator::Animator(QWidget &canvas) : m_canvas(canvas)
{
    m_clock.start();
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_timer, &QTimer::timeout, &canvas, [this] {
        m_now = m_clock.elapsed();
        m_effects.removeIf([this](const Effect &effect) { return getProgress(effect) >= 1; });
        if (m_effects.isEmpty())
            m_timer.stop();
        m_canvas.update();
    });
}

void Animator::addPaintEffect(int duration, const PaintFunction &painting, int delay)
{
    addEffect({m_clock.elapsed() + delay, duration, painting, -1, {}});
}

void Animator::addMotionEffect(int figureIndex, int duration, const MotionFunction &motion, int delay)
{
    addEffect({m_clock.elapsed() + delay, duration, {}, figureIndex, motion});
}

void Animator::addEffect(const Effect &effect)
{
    if (Theme::looks().reducedMotion())
        return;
    m_now = m_clock.elapsed();
    m_effects.append(effect);
    if (!m_timer.isActive())
        m_timer.start();
}

qreal Animator::getProgress(const Effect &effect) const
{
    return static_cast<qreal>(m_now - effect.startTime) / effect.duration;
}

QPoint Animator::getOffset(int figureIndex) const
{
    QPointF total;
    for (const Effect &effect : m_effects) {
        if (effect.figureIndex == figureIndex && getProgress(effect) >= 0)
            total += effect.motion(std::min<qreal>(1, getProgress(effect)));
    }
    return (total * Theme::scale()).toPoint();
}

void Animator::paint(QPainter &painter) const
{
    for (const Effect &effect : m_effects) {
        if (effect.painting && getProgress(effect) >= 0) {
            painter.save();
            effect.painting(painter, std::min<qreal>(1, getProgress(effect)));
            painter.restore();
        }
    }
}

} // namespace duelo
