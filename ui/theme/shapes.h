#pragma once

#include "ui/theme/theme.h"

class QPainter;

namespace duelo {

/** Fills a rounded box. The radius is in pixels, and is held to half the box. */
void fillRounded(QPainter &painter, const QRectF &box, qreal radius, const QBrush &brush);

/** Outlines a rounded box from the inside, with a width in design units. */
void strokeRounded(QPainter &painter, const QRectF &box, qreal radius, Tone tone, qreal width);

/** Writes a text in a box, placed by flags such as Qt::AlignCenter. */
void drawText(QPainter &painter, const QRectF &box, int flags, const QString &text, const QFont &font, Tone tone);

} // namespace duelo
