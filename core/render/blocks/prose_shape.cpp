#include "core/render/blocks/prose_shape.h"

#include "core/model/marked_text.h"
#include "core/render/blocks/line_wrapping.h"

#include <QPainter>

#include <QRegularExpression>
#include <cmath>

namespace duelo {

ProseShape::ProseShape(const QString &rawText, const BlockStyle &style, double width) : BlockShape(style)
{
    const bool onPaper = style.getSurface() == BlockSurface::Paper;
    setText(rawText);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    option.setUseDesignMetrics(onPaper);
    m_layout.setTextOption(option);
    m_layout.setCacheEnabled(true);
    m_size = wrapLines(m_layout, width, onPaper ? 1.12 : 1);
    // Rounds up and adds 1, so that a new layout at exactly this width wraps in the same way.
    m_size.setWidth(std::min(width, std::ceil(m_size.width()) + 1));
}

void ProseShape::setText(const QString &rawText)
{
    constexpr int MaxUnbrokenCodeLength = 24;
    static const QRegularExpression plusPlus(R"((?<!```[cC])\+\+)");
    QString prepared = QString(rawText).replace(u'\t', "    ");
    if (getStyle().getSurface() != BlockSurface::Paper) // A word joiner keeps "C++" on one line.
        prepared.replace(plusPlus, "+\u2060+");
    const MarkedText marked(prepared);
    QString text = marked.getPlainText();
    const QFont &font = getStyle().getProseFont();
    QList<QTextLayout::FormatRange> spans;
    if (!marked.getCodeSpans().isEmpty()) {
        QFont code = createCodeFont(qRound(0.94 * font.pixelSize()));
        code.setBold(font.weight() >= QFont::DemiBold);
        QTextCharFormat format;
        format.setFont(code);
        format.setForeground(getStyle().getColor(ColorRole::InlineCode));
        for (const auto &[start, length] : marked.getCodeSpans()) {
            // No-break spaces keep short code on one line. A PDF keeps ordinary spaces, so that copied code is valid.
            if (length <= MaxUnbrokenCodeLength && getStyle().getSurface() != BlockSurface::Paper)
                text.replace(start, length, text.mid(start, length).replace(u' ', QChar::Nbsp));
            spans.append({start, length, format});
        }
    }
    m_layout.setText(text.replace(u'\n', QChar::LineSeparator));
    m_layout.setFont(font);
    m_layout.setFormats(spans);
}

double ProseShape::getMinWidth() const
{
    // Prose can wrap anywhere, but this width avoids breaking inside a common word.
    constexpr double LongWordInEms = 8;
    const double longWordWidth = LongWordInEms * getStyle().getProseFont().pixelSize();
    return m_layout.lineCount() > 1 ? longWordWidth : std::min(longWordWidth, m_size.width());
}

QList<double> ProseShape::getLineTops() const
{
    QList<double> tops;
    for (int i = 0; i < m_layout.lineCount(); ++i)
        tops.append(m_layout.lineAt(i).y());
    return tops;
}

double ProseShape::getBaseline() const
{
    return m_layout.lineAt(0).ascent();
}

void ProseShape::paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const
{
    painter.setPen(getStyle().getForeground());
    for (qsizetype i = firstLine; i < endLine; ++i) {
        const QTextLine line = m_layout.lineAt(static_cast<int>(i));
        const double unusedWidth = m_size.width() - line.naturalTextWidth();
        line.draw(&painter,
                  topLeft + QPointF(std::floor(getAlignmentFactor(getStyle().getAlignment()) * unusedWidth), 0));
    }
}

} // namespace duelo
