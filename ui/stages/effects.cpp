#include "ui/stages/effects.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace duelo::effects {
namespace {

constexpr qreal Pi = std::numbers::pi;

QRect createCentredSquare(QPointF centre, int units)
{
    const int side = Theme::px(units);
    return {centre.toPoint() - QPoint(side, side) / 2, QSize(side, side)};
}

QPointF interpolateArc(QPointF from, QPointF to, int arc, qreal t)
{
    return from + (to - from) * (t * t * (3 - 2 * t)) - QPointF(0, Theme::px(arc) * std::sin(Pi * t));
}

void drawShadowedText(QPainter &painter, const QString &text, Tone tone, QPointF centre)
{
    const QFont font = Theme::font(40, QFont::ExtraBold);
    const int flags = Qt::AlignCenter | Qt::TextDontClip;
    const int outlineWidth = Theme::px(2);
    for (const QPoint direction : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 2), QPoint(1, 2)})
        drawText(painter, QRect(centre.toPoint() + direction * outlineWidth, QSize(1, 1)), flags, text, font,
                 Tone::Shade);
    drawText(painter, QRect(centre.toPoint(), QSize(1, 1)), flags, text, font, tone);
}

} // namespace

Animator::PaintFunction createFlight(const QString &symbol, int size, QPoint from, QPoint to, int arc,
                                     const QString &text)
{
    return [=](QPainter &painter, qreal t) {
        const QPointF position = interpolateArc(from, to, arc, t);
        Art::draw(painter, Art::symbol(symbol), createCentredSquare(position, size));
        if (!text.isEmpty())
            drawShadowedText(painter, text, Tone::Text, position + QPointF(0, Theme::px(size * 0.7)));
    };
}

Animator::PaintFunction createFloatingText(const QString &text, Tone tone, QPoint from)
{
    return [=](QPainter &painter, qreal t) {
        painter.setOpacity(std::min<qreal>(1, 4 * (1 - t)));
        drawShadowedText(painter, text, tone, from - QPointF(0, Theme::px(44) * std::sqrt(t)));
    };
}

Animator::PaintFunction createBurst(const QString &symbol, int size, QPoint centre, int count)
{
    return [=](QPainter &painter, qreal t) {
        painter.setOpacity(1 - t * t * t);
        const qreal radius = count == 1 ? 0 : Theme::px(40 + 80 * std::sqrt(t));
        for (int n = 0; n < count; ++n) {
            const qreal angle = 2 * Pi * n / count + t;
            Art::draw(painter, Art::symbol(symbol),
                      createCentredSquare(centre + radius * QPointF(std::cos(angle), std::sin(angle)), size));
        }
    };
}

Animator::PaintFunction createHeartbeat(QPoint centre)
{
    return [=](QPainter &painter, qreal t) {
        const qreal scale = 0.55 + 0.45 * std::abs(std::sin(2 * Pi * t));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(centre);
        painter.scale(scale, scale);
        Art::draw(painter, Art::symbol("heart"), createCentredSquare({}, 84));
    };
}

Animator::PaintFunction createCoinToss(QPoint from, QPoint to)
{
    return [=](QPainter &painter, qreal t) {
        const QPointF position = interpolateArc(from, to, 90, t);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(position);
        painter.scale(1, std::max(0.08, std::abs(std::cos(4 * Pi * t))));
        Art::draw(painter, Art::symbol("coin"), createCentredSquare({}, 88));
    };
}

Animator::PaintFunction createDieRoll(QPoint from, QPoint to, int value, int maxValue)
{
    return [=](QPainter &painter, qreal t) {
        constexpr int Side = 64;
        const qreal remaining = 1 - t;
        const int turnsLeft = static_cast<int>(8 * remaining);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(QPointF(to) + QPointF(from - to) * remaining * remaining -
                          QPointF(0, Theme::px(70) * remaining * std::abs(std::sin(3 * Pi * t))));
        painter.rotate((from.x() < to.x() ? -720 : 720) * remaining * remaining);
        Art::draw(painter, Art::symbol("die-blank"), createCentredSquare({}, Side));
        QFont font = Theme::font(18, QFont::Black);
        font.setPixelSize(Theme::px(Side / 2.0));
        const int face = (value + 7 * turnsLeft) % (maxValue + 1);
        drawText(painter, createCentredSquare({}, Side), Qt::AlignCenter, QString::number(face), font, Tone::Ink);
    };
}

Animator::MotionFunction createLunge(qreal distance)
{
    return [distance](qreal t) { return QPointF(distance * std::sin(Pi * std::sqrt(t)), 0); };
}

Animator::MotionFunction createShake()
{
    return [](qreal t) { return QPointF(14 * (1 - t) * std::sin(7 * Pi * t), 0); };
}

Animator::MotionFunction createHop()
{
    return [](qreal t) { return QPointF(0, -24 * std::sin(Pi * t)); };
}

Animator::MotionFunction createWalk(qreal distance)
{
    return [distance](qreal t) { return QPointF(distance * (1 - t), -10 * std::abs(std::sin(3 * Pi * t))); };
}

} // namespace duelo::effects
