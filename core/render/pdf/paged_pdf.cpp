#include "core/render/pdf/paged_pdf.h"

namespace duelo {
namespace {

constexpr double PageMargin = 56;

QColor getTextColor(TextStyle style)
{
    return style == TextStyle::Note ? QColor(0x55, 0x55, 0x55) : QColor(Qt::black);
}

} // namespace

PagedPdf::PagedPdf(const QString &title) : m_title(title), m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator("Duelo de Classes");
    m_writer.setResolution(72);
    m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    m_contentRect =
        QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(PageMargin, PageMargin, -PageMargin, -PageMargin);
    m_y = m_contentRect.top();
    m_painter.begin(&m_writer);
    drawFooter();
}

QFont PagedPdf::getFont(TextStyle style)
{
    QFont font = createTextFont(style == TextStyle::Title ? 18 : style == TextStyle::Note ? 9 : 11);
    font.setBold(style == TextStyle::Title || style == TextStyle::Heading);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

BlockStyle PagedPdf::getBlockStyle(TextStyle style)
{
    BlockStyle result(getFont(style), style == TextStyle::Note ? 8 : 9, getTextColor(style), BlockSurface::Paper);
    result.setMinFontSize(6);
    return result;
}

void PagedPdf::addText(const QString &text, TextStyle style, double indent, const QString &label)
{
    addBlocks(layOutText(text, style, indent), indent, label, style);
}

double PagedPdf::measureHeight(const QString &text, TextStyle style, double indent) const
{
    return layOutText(text, style, indent).getSize().height();
}

void PagedPdf::addBlocks(const BlockLayout &blocks, double indent, const QString &label, TextStyle labelStyle)
{
    const QList<double> tops = blocks.getLineTops() << blocks.getSize().height();
    // A diagram may be too large for a page even at its smallest size.
    double scale = std::min(1.0, (getWidth() - indent) / std::max(1.0, blocks.getSize().width()));
    for (qsizetype line = 1; line < tops.size(); ++line)
        scale = std::min(scale, (m_contentRect.height() - 1) / (tops[line] - tops[line - 1]));

    for (qsizetype firstLine = 0; firstLine + 1 < tops.size();) {
        keepTogether(scale * (tops[firstLine + 1] - tops[firstLine]));
        qsizetype endLine = firstLine + 1;
        while (endLine + 1 < tops.size() &&
               m_y + scale * (tops[endLine + 1] - tops[firstLine]) <= m_contentRect.bottom())
            ++endLine;
        const QPointF topLeft = reserve(scale * (tops[endLine] - tops[firstLine])).topLeft() + QPointF(indent, 0);
        if (firstLine == 0 && !label.isEmpty()) {
            const double baseline = blocks.getBaseline() > 0 ? blocks.getBaseline() : getFont(labelStyle).pixelSize();
            drawLabel(label, labelStyle, topLeft + QPointF(-2, baseline));
        }
        m_painter.save();
        m_painter.translate(topLeft);
        m_painter.scale(scale, scale);
        blocks.paint(m_painter, {0, -tops[firstLine]}, tops[firstLine], tops[endLine]);
        m_painter.restore();
        firstLine = endLine;
    }
}

void PagedPdf::addSpace(double height)
{
    if (m_y > m_contentRect.top())
        m_y += height;
}

void PagedPdf::keepTogether(double height)
{
    if (m_y + height > m_contentRect.bottom() && height <= m_contentRect.height())
        startNewPage();
}

QRectF PagedPdf::reserve(double height)
{
    keepTogether(height);
    return {m_contentRect.left(), std::exchange(m_y, m_y + height), m_contentRect.width(), height};
}

void PagedPdf::startNewPage()
{
    m_writer.newPage();
    ++m_pageCount;
    m_y = m_contentRect.top();
    drawFooter();
}

QByteArray PagedPdf::finish()
{
    m_painter.end();
    return m_buffer.data();
}

BlockLayout PagedPdf::layOutText(const QString &text, TextStyle style, double indent) const
{
    return {{Block::fromProse(text)}, {}, getBlockStyle(style), getWidth() - indent};
}

void PagedPdf::drawLabel(const QString &label, TextStyle style, QPointF baselineEnd)
{
    m_painter.setPen(getTextColor(style));
    m_painter.setFont(getFont(style));
    m_painter.drawText(
        baselineEnd - QPointF(QFontMetricsF(getFont(style), &m_writer).horizontalAdvance(label + u' '), 0), label);
}

void PagedPdf::drawFooter()
{
    const QRectF footerRect(m_contentRect.left(), m_contentRect.bottom() + 16, m_contentRect.width(), 14);
    m_painter.save();
    m_painter.setPen(getTextColor(TextStyle::Note));
    m_painter.setFont(getFont(TextStyle::Note));
    m_painter.drawText(footerRect, Qt::AlignLeft,
                       m_painter.fontMetrics().elidedText(m_title, Qt::ElideRight, qRound(footerRect.width()) - 40));
    m_painter.drawText(footerRect, Qt::AlignRight, QString::number(m_pageCount));
    m_painter.restore();
}

} // namespace duelo
