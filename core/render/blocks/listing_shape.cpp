#include "core/render/blocks/listing_shape.h"

#include "core/render/blocks/compute_cache.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace duelo {
namespace {

// In ems.
constexpr double CodeAdvance = 0.6;
constexpr double CodeLineHeight = 1.28;
constexpr double CodeAscent = 1.0;
constexpr double PanelPaddingX = 0.6;
constexpr double PanelPaddingY = 0.3;

double measureEms(const QString &line)
{
    const bool isLatin =
        std::all_of(line.begin(), line.end(), [](QChar character) { return character.unicode() <= 0xFF; });
    constexpr int ReferenceSize = 100;
    return isLatin ? CodeAdvance * static_cast<double>(line.size())
                   : QFontMetricsF(createCodeFont(ReferenceSize)).horizontalAdvance(line) / ReferenceSize;
}

} // namespace

ListingShape::ListingShape(const Block &block, const BlockStyle &style, double width)
    : BlockShape(style), m_lines(getHighlightedLines(block, style.getLanguage())), m_fontSize(style.getCodeSize()),
      m_cacheKey(block.getLanguage() + u'\n' + style.getLanguage() + u'\n' + block.getText())
{
    if (style.hasLineNumbers() && m_lines.size() > 1)
        m_gutterWidth = measureEms(QString::number(m_lines.size())) + 0.9;
    if (style.getSurface() == BlockSurface::Paper)
        fitToPaper(width);
}

QList<ListingShape::Line> ListingShape::getHighlightedLines(const Block &block, const QString &language)
{
    constexpr qsizetype MaxCachedCharacters = 500'000;
    static ComputeCache<QList<Line>> cache(MaxCachedCharacters);
    const QString effectiveLanguage = block.getLanguage().isEmpty() ? language : block.getLanguage();
    return cache.getOrCompute(effectiveLanguage + u'\n' + block.getText(), block.getText().size() + 100, [&] {
        const QStringList texts = block.getLines();
        const QList<HighlightedLine> runs = highlightCode(block.getText(), effectiveLanguage);
        QList<Line> lines;
        for (qsizetype i = 0; i < texts.size(); ++i)
            lines.append({texts[i], runs[i], measureEms(texts[i]), i + 1});
        return lines;
    });
}

void ListingShape::fitToPaper(double width)
{
    const double margins = m_gutterWidth + 2 * PanelPaddingX;
    m_fontSize = std::clamp(static_cast<int>((width - 1) / (getMaxLineWidth() + margins)), getStyle().getMinFontSize(),
                            m_fontSize);
    const double availableEms = std::max(CodeAdvance, (width - 1) / m_fontSize - margins);
    QList<Line> fitted;
    for (const Line &line : std::as_const(m_lines)) {
        if (line.width <= availableEms) {
            fitted.append(line);
            continue;
        }
        const auto step = std::max<qsizetype>(1, static_cast<qsizetype>(availableEms / line.width * line.text.size()));
        for (qsizetype start = 0; start < line.text.size(); start += step)
            fitted.append({line.text.mid(start, step), {}, availableEms, start == 0 ? line.number : 0});
    }
    m_lines = fitted;
}

double ListingShape::getMaxLineWidth() const
{
    double maxWidth = 0;
    for (const Line &line : m_lines)
        maxWidth = std::max(maxWidth, line.width);
    return maxWidth;
}

double ListingShape::getLineTop(qsizetype lineIndex) const
{
    const double height = CodeLineHeight * m_fontSize;
    return std::round(PanelPaddingY * m_fontSize) +
           static_cast<double>(lineIndex) *
               (getStyle().getSurface() == BlockSurface::Paper ? height : std::round(height));
}

QSizeF ListingShape::getSize() const
{
    return {std::ceil((getMaxLineWidth() + m_gutterWidth + 2 * PanelPaddingX) * m_fontSize),
            getLineTop(m_lines.size()) + getLineTop(0)};
}

QList<double> ListingShape::getLineTops() const
{
    QList<double> tops{0};
    for (qsizetype i = 1; i < m_lines.size(); ++i)
        tops.append(getLineTop(i));
    return tops;
}

double ListingShape::getBaseline() const
{
    return getLineTop(0) + CodeAscent * m_fontSize;
}

void ListingShape::paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const
{
    // Caches the rendered image: a screen repaints often, and drawing a long listing's glyphs is its slowest step.
    constexpr qsizetype MaxCachedPixels = 6'000'000;
    static ComputeCache<QImage> cache(MaxCachedPixels);
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixelSize = (getSize() * ratio).toSize();
    const qsizetype cost = qsizetype{pixelSize.width()} * pixelSize.height();
    const bool paintsAllLines = firstLine == 0 && endLine == m_lines.size();
    if (getStyle().getSurface() == BlockSurface::Paper || !paintsAllLines || cost > MaxCachedPixels / 3 ||
        painter.worldTransform().isScaling()) {
        paintLines(painter, topLeft, firstLine, endLine);
        return;
    }
    const QString styleKey =
        QString::asprintf("%d %g %g %d ", m_fontSize, m_gutterWidth, ratio, static_cast<int>(getStyle().getSurface()));
    painter.drawImage(topLeft,
                      cache.getOrCompute(styleKey + m_cacheKey, cost, [&] { return renderImage(pixelSize, ratio); }));
}

QImage ListingShape::renderImage(QSize pixelSize, qreal pixelRatio) const
{
    QImage image(pixelSize, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLines(painter, {}, 0, m_lines.size());
    return image;
}

void ListingShape::paintLines(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const
{
    QRectF panel(topLeft, getSize());
    if (firstLine > 0)
        panel.setTop(topLeft.y() + getLineTop(firstLine) - getLineTop(0));
    if (endLine < m_lines.size())
        panel.setBottom(topLeft.y() + getLineTop(endLine) + getLineTop(0));
    painter.setPen(
        QPen(getStyle().getColor(ColorRole::Border), getStyle().getSurface() == BlockSurface::Paper ? 0.5 : 1));
    painter.setBrush(getStyle().getColor(ColorRole::Panel));
    painter.drawRoundedRect(panel.adjusted(0.5, 0.5, -0.5, -0.5), 0.4 * m_fontSize, 0.4 * m_fontSize);
    QFont font = createCodeFont(m_fontSize);
    // In the code font each character has one glyph of fixed width, so shaping would only cost time.
    font.setStyleStrategy(QFont::PreferNoShaping);
    painter.setFont(font);
    for (qsizetype i = firstLine; i < endLine; ++i) {
        const QPointF start =
            topLeft + QPointF((PanelPaddingX + m_gutterWidth) * m_fontSize, getLineTop(i) + CodeAscent * m_fontSize);
        if (m_gutterWidth > 0 && m_lines[i].number > 0) {
            const QString number = QString::number(m_lines[i].number);
            painter.setPen(getStyle().getColor(ColorRole::Comment));
            painter.drawText(start - QPointF((measureEms(number) + 0.9) * m_fontSize, 0), number);
        }
        paintLine(painter, start, m_lines[i]);
    }
}

void ListingShape::paintLine(QPainter &painter, QPointF start, const Line &line) const
{
    QList<QTextLayout::FormatRange> formats;
    int offset = 0;
    for (const auto &[text, role] : line.runs) {
        QTextCharFormat format;
        format.setForeground(getStyle().getColor(role));
        // Bold distinguishes keywords without colour, for greyscale printing and colour-blind readers.
        if (role == ColorRole::Keyword)
            format.setFontWeight(QFont::Bold);
        if (role != ColorRole::Plain)
            formats.append({offset, static_cast<int>(text.size()), format});
        offset += static_cast<int>(text.size());
    }
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LeftToRight);
    option.setUseDesignMetrics(true);
    QTextLayout layout(line.text, painter.font());
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine textLine = layout.createLine();
    layout.endLayout();
    painter.setPen(getStyle().getColor(ColorRole::Plain));
    textLine.draw(&painter, start - QPointF(0, textLine.ascent()));
}

} // namespace duelo
