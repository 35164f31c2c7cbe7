#include "ui/theme/shapes.h"

#include <QPainter>
#include <QPixmapCache>

namespace duelo {
namespace {

/** Paints a rounded box as a path: filled if the thickness is 0, else outlined from the inside. */
void paintRoundedPath(QPainter &painter, const QRectF &box, qreal radius, const QBrush &brush, int thickness)
{
    const qreal half = thickness / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(thickness > 0 ? QPen(brush, thickness) : QPen(Qt::NoPen));
    painter.setBrush(thickness > 0 ? QBrush() : brush);
    painter.drawRoundedRect(box.adjusted(half, half, -half, -half), radius - half, radius - half);
}

/** The same as four cached corners and straight parts, which is several times quicker for a wide box. */
void paintRoundedInParts(QPainter &painter, const QRect &box, int radius, const QColor &color, int thickness)
{
    const int ratio = qRound(painter.device()->devicePixelRatioF());
    const QString key = QString::asprintf("corners%d,%d,%d,%x", radius, ratio, thickness, color.rgba());
    QPixmap disc;
    if (!QPixmapCache::find(key, &disc)) {
        disc = QPixmap(QSize(2, 2) * radius * ratio);
        disc.setDevicePixelRatio(ratio);
        disc.fill(Qt::transparent);
        QPainter drawing(&disc);
        paintRoundedPath(drawing, QRectF(0, 0, 2 * radius, 2 * radius), radius, color, thickness);
        drawing.end();
        QPixmapCache::insert(key, disc);
    }
    for (const QPoint corner : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
        const QPoint at(corner.x() * (box.width() - radius), corner.y() * (box.height() - radius));
        painter.drawPixmap(box.topLeft() + at, disc, {corner * radius * ratio, QSize(radius, radius) * ratio});
    }
    const QRect middle = box.adjusted(radius, radius, -radius, -radius);
    const int edge = thickness > 0 ? thickness : radius;
    painter.fillRect(middle.left(), box.top(), middle.width(), edge, color);
    painter.fillRect(middle.left(), box.bottom() + 1 - edge, middle.width(), edge, color);
    painter.fillRect(box.left(), middle.top(), thickness > 0 ? thickness : box.width() - edge, middle.height(), color);
    painter.fillRect(box.right() + 1 - edge, middle.top(), edge, middle.height(), color);
}

void paintRounded(QPainter &painter, const QRectF &box, qreal radius, const QBrush &brush, int thickness)
{
    radius = std::min({radius, box.height() / 2, box.width() / 2});
    const qreal ratio = painter.device()->devicePixelRatioF();
    // The parts meet without a seam only on whole pixels.
    const bool onWholePixels =
        ratio == qRound(ratio) && box == QRectF(box.toRect()) && !painter.worldTransform().isScaling();
    if (onWholePixels && brush.style() == Qt::SolidPattern && radius >= std::max(1, thickness))
        paintRoundedInParts(painter, box.toRect(), static_cast<int>(radius), brush.color(), thickness);
    else
        paintRoundedPath(painter, box, radius, brush, thickness);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void fillRounded(QPainter &painter, const QRectF &box, qreal radius, const QBrush &brush)
{
    paintRounded(painter, box, radius, brush, 0);
}

void strokeRounded(QPainter &painter, const QRectF &box, qreal radius, Tone tone, qreal width)
{
    paintRounded(painter, box, radius, Theme::color(tone), std::max(1, Theme::px(width)));
}

void drawText(QPainter &painter, const QRectF &box, int flags, const QString &text, const QFont &font, Tone tone)
{
    painter.setFont(font);
    painter.setPen(Theme::color(tone));
    painter.drawText(box, flags, text);
}

} // namespace duelo
