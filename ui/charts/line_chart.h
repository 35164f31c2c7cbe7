#pragma once

#include "ui/theme/theme.h"

#include <QWidget>

namespace duelo {

/** Values over time, with a legend. Lines differ in dashes as well as in colour. */
class LineChart : public QWidget {
    Q_OBJECT

public:
    /** The name is for a screen reader. The scale runs from 0 to `top`, and its numbers end in `unit`. */
    LineChart(const QString &name, int top, QString unit = {});

    /** Adds a line; its values are spread evenly across the width. */
    void addLine(const QString &name, const QList<int> &values, Tone tone);

    /** Starts the scale at a round number under the lowest value, where that shows the lines better. */
    void zoomIn();

    /** Sets what is written under the first and the last value. */
    void setEnds(const QString &first, const QString &last);

    /** The least height at which it can be read. */
    QSize minimumSizeHint() const override;

protected:
    /** Paints the grid, the lines and the legend. */
    void paintEvent(QPaintEvent *event) override;

private:
    struct Line {
        QString name;
        QList<int> values;
        Tone tone;
    };

    QPen penFor(int index) const;
    void paintLegend(QPainter &painter, const QRect &box) const;

    int m_top;
    int m_bottom = 0;
    QString m_unit;
    QString m_first;
    QString m_last;
    QList<Line> m_lines;
};

} // namespace duelo
