#pragma once

#include "core/classroom/statistics/scorecard.h"

#include <QPainter>

namespace duelo {

/** Draws the accuracy of `answers` as a bar that fills `box` at 100%. */
void drawAccuracyBar(QPainter &painter, const QRectF &box, Tally answers);

/** Fills `box` from orange (0% accuracy) through white to blue (100%), light enough for text on top. */
void drawAccuracyBackground(QPainter &painter, const QRectF &box, Tally answers);

/** Draws a line chart of accuracy by date, in the painter's font. `days` must not be empty. */
void drawAccuracyByDay(QPainter &painter, const QRectF &box, const DailyTallies &days);

} // namespace duelo
