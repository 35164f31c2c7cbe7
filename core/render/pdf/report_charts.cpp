#include "core/render/pdf/report_charts.h"

#include "core/classroom/reports/period.h"

namespace duelo {
namespace {

// Blue and orange are distinguishable for colour-blind readers.
constexpr QRgb ChartBlue = 0x2f6fb7;
constexpr QRgb ChartOrange = 0xe8822a;
constexpr QRgb ChartGrid = 0xdfe4eb;
constexpr QRgb ChartLabel = 0x555c66;

} // namespace

void drawAccuracyBar(QPainter &painter, const QRectF &box, Tally answers)
{
    if (answers.getTotalCount() == 0)
        return;
    const QRectF track(box.left() + 3, box.center().y() - 3.5, box.width() - 6, 7);
    painter.fillRect(track, QColor(ChartGrid));
    painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * answers.getCorrectRatio(), track.height())),
                     QColor(ChartBlue));
}

void drawAccuracyBackground(QPainter &painter, const QRectF &box, Tally answers)
{
    if (answers.getTotalCount() == 0)
        return;
    const QColor hue(answers.getCorrectRatio() < 0.5 ? ChartOrange : ChartBlue);
    const double strength = std::abs(answers.getCorrectRatio() - 0.5);
    const auto lighten = [strength](int channel) { return qRound(255 - (255 - channel) * strength); };
    painter.fillRect(box, QColor(lighten(hue.red()), lighten(hue.green()), lighten(hue.blue())));
}

void drawAccuracyByDay(QPainter &painter, const QRectF &box, const DailyTallies &days)
{
    constexpr double DateWidth = 64;
    const QRectF plot = box.adjusted(30, 8, 0, -18);
    painter.save();
    for (int percent = 0; percent <= 100; percent += 25) {
        const double y = plot.bottom() - plot.height() * percent / 100;
        painter.setPen(QPen(QColor(ChartGrid), 0.5));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(QColor(ChartLabel));
        painter.drawText(QRectF(box.left(), y - 8, 27, 16), Qt::AlignRight | Qt::AlignVCenter,
                         Tally(percent, 100).formatPercent());
    }

    const auto dayCount = static_cast<double>(days.firstKey().daysTo(days.lastKey()));
    QPolygonF line;
    double lastLabelRight = box.left();
    for (auto day = days.begin(); day != days.end(); ++day) {
        const double fraction = dayCount > 0 ? static_cast<double>(days.firstKey().daysTo(day.key())) / dayCount : 0.5;
        const double x = plot.left() + DateWidth / 2 + fraction * (plot.width() - DateWidth);
        line.append({x, plot.bottom() - plot.height() * day->getCorrectRatio()});
        if (const QRectF label(x - DateWidth / 2, plot.bottom() + 3, DateWidth, 14); label.left() >= lastLabelRight) {
            painter.drawText(label, Qt::AlignCenter, Period::formatDay(day.key()));
            painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 3));
            lastLabelRight = label.right();
        }
    }
    painter.setPen(QPen(QColor(ChartBlue), 1.2));
    painter.drawPolyline(line);
    painter.setBrush(QColor(ChartBlue));
    for (const QPointF &point : std::as_const(line))
        painter.drawEllipse(point, 1.6, 1.6);
    painter.restore();
}

} // namespace duelo
