#include "ui/stages/life_bar.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>

namespace duelo {

LifeBar::LifeBar(bool mirrored, int height) : m_mirrored(mirrored), m_height(height)
{
    m_trailAnimation.setDuration(560);
    m_trailAnimation.setEasingCurve(QEasingCurve::InCubic);
    connect(&m_trailAnimation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&Theme::instance(), &Theme::changed, this, &QWidget::updateGeometry);
}

void LifeBar::present(const Combatant &combatant)
{
    if (!m_text.isEmpty() && combatant.getLife() != value() && !Theme::looks().reducedMotion()) {
        m_trailAnimation.stop();
        m_trailAnimation.setStartValue(static_cast<qreal>(value()));
        m_trailAnimation.setEndValue(static_cast<qreal>(combatant.getLife()));
        m_trailAnimation.start();
    }
    m_text = combatant.getLifeText();
    m_hasLowLife = combatant.isLifeLow();
    setAccessibleName(tr("Life of %1").arg(combatant.getName()));
    setAccessibleDescription(m_hasLowLife ? tr("Low life") : QString());
    setRange(0, combatant.getMaxLife());
    // QProgressBar::setValue() repaints synchronously, which would paint the stage twice.
    setUpdatesEnabled(false);
    setValue(combatant.getLife());
    setUpdatesEnabled(true);
}

void LifeBar::setOnTurn(bool onTurn)
{
    m_onTurn = onTurn;
    update();
}

QFont LifeBar::getTextFont() const
{
    return Theme::font(m_height * 0.54, QFont::ExtraBold);
}

QSize LifeBar::sizeHint() const
{
    return {Theme::px(240), std::max(Theme::px(m_height), getTextFont().pixelSize() * 3 / 2)};
}

QSize LifeBar::minimumSizeHint() const
{
    return {Theme::px(100), sizeHint().height()};
}

void LifeBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    fillRounded(painter, rect(), height(), Theme::color(Tone::Shade));
    strokeRounded(painter, rect(), height(), m_onTurn ? Tone::Gold : Tone::Line, m_onTurn ? 2.5 : 1.5);
    const qreal inset = height() / 7.0;
    const QRectF track = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
    const auto getFillRect = [&](qreal life) {
        const qreal length = track.width() * life / std::max(1, maximum());
        return QRectF(m_mirrored ? track.right() - length : track.left(), track.top(), length, track.height());
    };

    const qreal trail =
        m_trailAnimation.state() == QAbstractAnimation::Running ? m_trailAnimation.currentValue().toReal() : value();
    if (!qFuzzyCompare(trail + 1, value() + 1.0))
        fillRounded(painter, getFillRect(std::max<qreal>(trail, value())), height(),
                    Theme::color(trail > value() ? Tone::Wrong : Tone::Text));
    const QRectF life = getFillRect(std::min<qreal>(trail, value()));
    const QColor color = Theme::color(m_hasLowLife                   ? Tone::Wrong
                                      : value() * 10 > maximum() * 7 ? Tone::Right
                                                                     : Tone::Gold);
    QLinearGradient gradient(track.topLeft(), track.bottomLeft());
    gradient.setColorAt(0, color.lighter(112));
    gradient.setColorAt(1, color.darker(112));
    if (life.width() > 0)
        fillRounded(painter, life, height(), gradient);

    // The text is drawn on the filled part if it fits; otherwise on a dark background beside it.
    painter.setFont(getTextFont());
    const int gap = height() / 2;
    const qreal textWidth = painter.fontMetrics().horizontalAdvance(m_text) + gap;
    const bool fits = textWidth + gap < life.width();
    const qreal indent =
        fits ? gap / 2.0 : std::max(0.0, std::min(getFillRect(value()).width(), track.width() - textWidth));
    const QRectF textRect(m_mirrored ? track.right() - indent - textWidth : track.left() + indent, track.top(),
                          textWidth, track.height());
    if (!fits)
        fillRounded(painter, textRect, height(), Theme::color(Tone::Shade));
    painter.setPen(Theme::color(fits ? Tone::Ink : Tone::Text));
    painter.drawText(textRect, Qt::AlignCenter | Qt::TextDontClip, m_text);
    if (m_hasLowLife && value() > 0 && width() > 10 * height())
        Art::draw(painter, Art::symbol("warning"),
                  {m_mirrored ? gap : width() - height() - gap, 0, height(), height()});
}

} // namespace duelo
