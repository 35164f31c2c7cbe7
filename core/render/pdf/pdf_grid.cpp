#include "core/render/pdf/pdf_grid.h"

namespace duelo {
namespace {

constexpr double GridPadding = 3;
constexpr int MinHeadingFontSize = 6;
constexpr int MaxCellLength = 420;
constexpr int MaxUnwrappedLength = 4; // In characters, as in "100%".

QTextOption createCellOption(Qt::Alignment alignment)
{
    QTextOption option(alignment | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

PdfGrid::PdfGrid(PagedPdf &pdf) : m_pdf(pdf), m_font(PagedPdf::getFont(TextStyle::Note)), m_headingFont(m_font)
{
    m_headingFont.setBold(true);
}

void PdfGrid::addColumn(const QString &heading, double width, Qt::Alignment alignment)
{
    m_headings.append(heading);
    m_columns.append({width, alignment});
    m_totalWidth += width;
}

void PdfGrid::addRow(const QStringList &cells, const BackgroundPainter &paintBackground)
{
    addRow(cells, {}, {}, paintBackground);
}

void PdfGrid::addRow(const QStringList &cells, const QMap<int, Blocks> &figures, const Pictures &pictures,
                     const BackgroundPainter &paintBackground)
{
    QStringList texts = cells;
    for (QString &text : texts) {
        if (text.size() > MaxCellLength)
            text = text.left(MaxCellLength) + QChar(0x2026);
        if (text.count('\n') > 20)
            text = text.simplified();
    }
    const QList<Figure> laidOutFigures = layOutFigures(figures, pictures);
    const double height = measureHeight(texts, m_font) + measureHeight(laidOutFigures);
    m_pdf.keepTogether(height);
    if (m_lastHeaderPage != m_pdf.getPageCount()) {
        fitHeadings();
        const double headingHeight = measureHeight(m_headings, m_headingFont);
        m_pdf.keepTogether(headingHeight + height);
        drawRow(m_headings, m_headingFont, headingHeight, [this](const QList<QRectF> &boxes) {
            m_pdf.getPainter().fillRect(boxes.first().united(boxes.last()), QColor(0xe9edf3));
        });
        m_lastHeaderPage = m_pdf.getPageCount();
    }
    drawRow(texts, m_font, height, paintBackground, laidOutFigures);
}

QList<PdfGrid::Figure> PdfGrid::layOutFigures(const QMap<int, Blocks> &figures, const Pictures &pictures) const
{
    constexpr double HeightPerFigure = 170;
    constexpr double MaxHeight = 400;
    QList<Figure> laidOut;
    const QList<int> columns = figures.keys();
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const Blocks blocks = figures[columns[index]];
        const double left = getColumnLeft(columns[index]) + GridPadding;
        const double width =
            getColumnLeft(columns.value(index + 1, static_cast<int>(m_columns.size()))) - GridPadding - left;
        const BlockLayout layout(blocks, pictures, PagedPdf::getBlockStyle(TextStyle::Body), width,
                                 std::min(HeightPerFigure * static_cast<double>(blocks.size()), MaxHeight));
        // A diagram may be too large even at its smallest size.
        const double scale = std::min({1.0, width / layout.getSize().width(), MaxHeight / layout.getSize().height()});
        laidOut.append({layout, left, scale});
    }
    return laidOut;
}

double PdfGrid::getColumnLeft(qsizetype column) const
{
    return column == 0 ? 0 : getColumnLeft(column - 1) + getColumnWidth(column - 1);
}

double PdfGrid::measureHeight(const QList<Figure> &figures)
{
    double height = 0;
    for (const Figure &figure : figures)
        height = std::max(height, figure.scale * figure.layout.getSize().height() + 3 * GridPadding);
    return height;
}

/** Reduces the heading font until no word has to be broken, in any language and font. */
void PdfGrid::fitHeadings()
{
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        for (const QString &word : m_headings[column].split(' ')) {
            while (m_headingFont.pixelSize() > MinHeadingFontSize &&
                   QFontMetricsF(m_headingFont, m_pdf.getPainter().device()).horizontalAdvance(word) >
                       getColumnWidth(column) - 2 * GridPadding)
                m_headingFont.setPixelSize(m_headingFont.pixelSize() - 1);
        }
    }
}

double PdfGrid::measureHeight(const QStringList &cells, const QFont &font) const
{
    QPainter &painter = m_pdf.getPainter();
    painter.setFont(font);
    double height = QFontMetricsF(font, painter.device()).height();
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QRectF available(0, 0, getColumnWidth(column) - 2 * GridPadding, 0);
        if (cells[column].size() > MaxUnwrappedLength)
            height = std::max(height,
                              painter.boundingRect(available, cells[column], createCellOption(Qt::AlignLeft)).height());
    }
    return height + 2 * GridPadding;
}

void PdfGrid::drawRow(const QStringList &cells, const QFont &font, double height,
                      const BackgroundPainter &paintBackground, const QList<Figure> &figures)
{
    const QRectF rowRect = m_pdf.reserve(height);
    const double textHeight = height - measureHeight(figures);
    QList<QRectF> boxes;
    for (qsizetype column = 0; column < m_columns.size(); ++column)
        boxes.append({rowRect.left() + getColumnLeft(column), rowRect.top(), getColumnWidth(column), textHeight});
    QPainter &painter = m_pdf.getPainter();
    painter.save();
    if (paintBackground)
        paintBackground(boxes);
    painter.setPen(QPen(QColor(0xd3d9e2), 0.5));
    painter.drawLine(rowRect.bottomLeft(), rowRect.bottomRight());
    painter.setPen(Qt::black);
    painter.setFont(font);
    for (qsizetype column = 0; column < cells.size(); ++column) {
        painter.drawText(boxes[column].adjusted(GridPadding, 0, -GridPadding, 0), cells[column],
                         createCellOption(m_columns[column].alignment));
    }
    painter.restore();
    for (const Figure &figure : figures) {
        painter.save();
        painter.translate(rowRect.left() + figure.left, rowRect.top() + textHeight + GridPadding);
        painter.scale(figure.scale, figure.scale);
        figure.layout.paint(painter, {});
        painter.restore();
    }
}

} // namespace duelo
