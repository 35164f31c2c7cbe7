#include "ui/blocks/block_text.h"

namespace duelo {
namespace {

bool isFigure(const Block &block)
{
    return block.getKind() == Block::Kind::Diagram || block.getKind() == Block::Kind::Picture;
}

} // namespace

void BlockText::setText(const QString &rawText, const Pictures &pictures, const QString &language)
{
    m_rawText = rawText;
    m_blocks = parseBlocks(rawText);
    m_pictures = pictures;
    m_language = language;
    m_layoutCache.clear();
}

void BlockText::setSize(qreal size, QFont::Weight weight)
{
    m_size = size;
    m_weight = weight;
}

/** Code never wraps, so its ratio to the prose size decreases at large sizes. */
qreal BlockText::getCodeSize() const
{
    return std::max(std::min<qreal>(m_size, 24) * 0.86, m_size * 0.79);
}

bool BlockText::isProse() const
{
    return m_blocks.isEmpty() || (m_blocks.size() == 1 && m_blocks.first().getKind() == Block::Kind::Prose);
}

QList<BlockText> BlockText::getFigures() const
{
    QList<BlockText> result;
    for (const Block &block : m_blocks) {
        if (!isFigure(block))
            continue;
        BlockText figure;
        figure.setText(block.toSpokenText(), m_pictures);
        figure.m_blocks = {block};
        result.append(figure);
    }
    return result;
}

BlockLayout BlockText::getLayout(int width, Tone foreground) const
{
    constexpr qreal MinDiagramFontSize = 13;
    constexpr int MaxCachedLayouts = 40;
    const QFont prose = Theme::font(m_size, m_weight);
    const bool hasFigures = std::ranges::any_of(m_blocks, isFigure);
    const QList<qint64> key = {hasFigures ? m_maxHeight : 0, hasFigures ? width : 0, prose.pixelSize(),
                               Theme::color(foreground).rgb()};
    // A cached layout is valid for any width between its used width and its requested width.
    for (const CachedLayout &cached : std::as_const(m_layoutCache)) {
        if (cached.key == key &&
            (width == cached.width || (width < cached.width && width >= cached.layout.getSize().width())))
            return cached.layout;
    }
    BlockStyle style(prose, Theme::font(getCodeSize()).pixelSize(), Theme::color(foreground),
                     Theme::isLight(foreground) ? BlockSurface::Dark : BlockSurface::Light);
    style.setMinFontSize(Theme::font(MinDiagramFontSize).pixelSize());
    style.setLineNumbers(m_lineNumbers);
    style.setLanguage(m_language);
    if (m_layoutCache.size() > MaxCachedLayouts)
        m_layoutCache.removeFirst();
    m_layoutCache.append({key, width, BlockLayout(m_blocks, m_pictures, style, width, m_maxHeight)});
    return m_layoutCache.last().layout;
}

QString formatLetteredResponse(const QuestionView &question, const Response &response)
{
    QStringList lines;
    for (const int index : question.getKind().getSelectedAlternatives(response)) {
        const QString text = question.getAlternatives().value(index);
        lines.append(getAlternativeLetter(index) + (text.startsWith("```") && text.contains('\n') ? ".\n" : ". ") +
                     text);
    }
    return lines.join('\n');
}

} // namespace duelo
