#include "core/network/room/block_serializer.h"

#include "core/render/blocks/code_highlighter.h"

namespace duelo {
namespace {

/** Splits a text into [text, style] spans. Spans must be added from left to right. */
class SpanSplitter {
public:
    explicit SpanSplitter(QString text) : m_text(std::move(text)) {}

    void addSpan(int start, int length, const QString &style)
    {
        splitAt(start, {});
        splitAt(start + length, style);
    }

    QJsonArray finish()
    {
        splitAt(m_text.size(), {});
        return m_spans;
    }

private:
    void splitAt(qsizetype end, const QString &style)
    {
        if (end > m_offset)
            m_spans.append(QJsonArray{m_text.mid(m_offset, end - m_offset), style});
        m_offset = end;
    }

    QString m_text;
    qsizetype m_offset = 0;
    QJsonArray m_spans;
};

QJsonObject serializeProse(const Block &block)
{
    const MarkedText marked = block.toMarkedText();
    SpanSplitter spans(marked.getPlainText());
    for (const auto &[start, length] : marked.getCodeSpans())
        spans.addSpan(start, length, "code");
    return {{"kind", "prose"}, {"lines", QJsonArray{QJsonValue(spans.finish())}}};
}

QString getStyleName(ColorRole tint)
{
    static const QMap<ColorRole, QString> styles = {{ColorRole::Keyword, "keyword"},
                                                    {ColorRole::Type, "type"},
                                                    {ColorRole::String, "string"},
                                                    {ColorRole::Number, "number"},
                                                    {ColorRole::Comment, "comment"}};
    return styles.value(tint);
}

} // namespace

QJsonArray BlockSerializer::serializeText(const QString &rawText) const
{
    QJsonArray blocks;
    for (const Block &block : parseBlocks(rawText)) {
        if (block.getKind() == Block::Kind::Prose)
            blocks.append(serializeProse(block));
        else if (block.getKind() == Block::Kind::Listing)
            blocks.append(serializeListing(block));
        else
            blocks.append(serializeFigure(block));
    }
    return blocks;
}

QJsonObject BlockSerializer::serializeListing(const Block &block) const
{
    const QString language = block.getLanguage().isEmpty() ? m_language : block.getLanguage();
    QJsonArray lines;
    for (const HighlightedLine &line : highlightCode(block.getText(), language)) {
        QJsonArray spans;
        for (const auto &[text, tint] : line)
            spans.append(QJsonArray{text, getStyleName(tint)});
        lines.append(spans);
    }
    return {{"kind", "listing"}, {"lines", lines}};
}

QJsonObject BlockSerializer::serializeFigure(const Block &block) const
{
    constexpr int PictureEm = 16;
    const bool isDiagram = block.getKind() == Block::Kind::Diagram;
    // The picture's file name is not sent, since it may reveal the key.
    return {{"kind", isDiagram ? "diagram" : "picture"},
            {"path", m_figures.getPath(block, m_pictures)},
            {"words", isDiagram ? block.toSpokenText() : block.getText()},
            {"em", isDiagram ? FigureCache::DiagramEm : PictureEm}};
}

} // namespace duelo
