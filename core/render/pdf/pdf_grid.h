#pragma once

#include "core/render/pdf/paged_pdf.h"

#include <functional>

namespace duelo {

/** A table in a PagedPdf. Its cells wrap, and its header row repeats on each page. */
class PdfGrid {
public:
    /** Paints behind the text of a row, given the rectangle of each cell. */
    using BackgroundPainter = std::function<void(const QList<QRectF> &)>;

    /** `pdf` must outlive the table. */
    explicit PdfGrid(PagedPdf &pdf);

    /** Adds a column. `width` is a relative weight: the columns together fill the page width. */
    void addColumn(const QString &heading, double width, Qt::Alignment alignment = Qt::AlignHCenter);

    /** Adds a row with a cell for each column. Long texts are truncated, so that a row fits on a page. */
    void addRow(const QStringList &cells, const BackgroundPainter &paintBackground = {});

    /** Also draws `figures`, keyed by column, below the text. Each may span the following columns that have none. */
    void addRow(const QStringList &cells, const QMap<int, Blocks> &figures, const Pictures &pictures,
                const BackgroundPainter &paintBackground = {});

private:
    struct Column {
        double width;
        Qt::Alignment alignment;
    };

    struct Figure {
        BlockLayout layout;
        double left;
        double scale;
    };

    QList<Figure> layOutFigures(const QMap<int, Blocks> &figures, const Pictures &pictures) const;
    double getColumnLeft(qsizetype column) const;
    double getColumnWidth(qsizetype column) const { return m_pdf.getWidth() * m_columns[column].width / m_totalWidth; }
    void fitHeadings();
    double measureHeight(const QStringList &cells, const QFont &font) const;
    static double measureHeight(const QList<Figure> &figures);
    void drawRow(const QStringList &cells, const QFont &font, double height, const BackgroundPainter &paintBackground,
                 const QList<Figure> &figures = {});

    PagedPdf &m_pdf;
    QFont m_font;
    QFont m_headingFont;
    QStringList m_headings;
    QList<Column> m_columns;
    double m_totalWidth = 0;
    int m_lastHeaderPage = 0;
};

} // namespace duelo
