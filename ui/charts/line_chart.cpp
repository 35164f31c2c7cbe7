#include "ui/charts/line_chart.h"

#include <QPainter>

namespace duelo {

LineChart::LineChart(const QString &name, int top, QString unit) : m_top(std::max(1, top)), m_unit(std::move(unit))
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&Theme::instance(), &Theme::changed, this, &QWidget::updateGeometry);
}

void LineChart::addLine(const QString &name, const QList<int> &values, Tone tone)
{
    if (values.isEmpty())
        return;
    m_lines.append({name, values, tone});
    const QString summary = tr("%1: from %2 to %3, lowest %4.")
                                .arg(name, QString::number(values.first()), QString::number(values.last()),
                                     QString::number(*std::min_element(values.begin(), values.end())));
    setAccessibleDescription((accessibleDescription() + ' ' + summary).trimmed());
}

void LineChart::zoomIn()
{
    int lowest = m_top;
    for (const Line &line : std::as_const(m_lines))
        lowest = std::min(lowest, *std::min_element(line.values.begin(), line.values.end()));
    const int step = std::max(1, m_top / 5);
    m_bottom = std::max(0, lowest - 1) / step * step;
}

void LineChart::setEnds(const QString &first, const QString &last)
{
    m_first = first;
    m_last = last;
}

QSize LineChart::minimumSizeHint() const
{
    return {Theme::px(280), Theme::px(150)};
}

QPen LineChart::penFor(int index) const
{
    QPen pen(Theme::color(m_lines[index].tone), Theme::px(3.5), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (index % 2 == 1)
        pen.setDashPattern({1.5, 2});
    return pen;
}

void LineChart::paintLegend(QPainter &painter, const QRect &box) const
{
    const int share = box.width() / std::max(1, static_cast<int>(m_lines.size()));
    const int sample = Theme::px(28);
    int left = box.left();
    for (int n = 0; n < m_lines.size(); ++n) {
        painter.setPen(penFor(n));
        painter.drawLine(left, box.center().y(), left + sample, box.center().y());
        const QString name = painter.fontMetrics().elidedText(m_lines[n].name, Qt::ElideRight, share - 2 * sample);
        left += sample * 4 / 3;
        painter.setPen(Theme::color(Tone::Text));
        painter.drawText(QRect(left, box.top(), share, box.height()), Qt::AlignVCenter, name);
        left += painter.fontMetrics().horizontalAdvance(name) + sample * 2 / 3;
    }
}

void LineChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(Theme::font(14, QFont::DemiBold));
    const int line = painter.fontMetrics().height();
    const int axis = painter.fontMetrics().horizontalAdvance(QString::number(m_top) + m_unit) + Theme::px(10);
    const QRect plot = rect().adjusted(axis, line * 7 / 4, -Theme::px(8), -line * 5 / 4);
    const auto yOf = [&](int value) {
        return plot.bottom() - plot.height() * static_cast<qreal>(value - m_bottom) / (m_top - m_bottom);
    };

    for (const int value : {m_bottom, (m_bottom + m_top) / 2, m_top}) {
        painter.setPen(Theme::color(Tone::Line, 110));
        painter.drawLine(QLineF(plot.left(), yOf(value), plot.right(), yOf(value)));
        painter.setPen(Theme::color(Tone::Muted));
        painter.drawText(QRectF(0, yOf(value) - line / 2.0, axis - Theme::px(8), line),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(value) + m_unit);
    }
    const QRect under(plot.left(), height() - line, plot.width(), line);
    painter.drawText(under, Qt::AlignLeft, m_first);
    painter.drawText(under, Qt::AlignRight, m_last);
    paintLegend(painter, {plot.left(), 0, plot.width(), line});

    for (int n = 0; n < m_lines.size(); ++n) {
        const QList<int> &values = m_lines[n].values;
        QPolygonF points;
        for (int i = 0; i < values.size(); ++i) {
            const qreal along = values.size() == 1 ? 0.5 : i / static_cast<qreal>(values.size() - 1);
            points << QPointF(plot.left() + plot.width() * along, yOf(values[i]));
        }
        painter.setPen(penFor(n));
        painter.drawPolyline(points);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::color(m_lines[n].tone));
        painter.drawEllipse(points.last(), Theme::px(5.5), Theme::px(5.5));
    }
}

} // namespace duelo
