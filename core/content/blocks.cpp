#include "core/content/blocks.h"

#include "core/content/diagram/diagram_reader.h"
#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

constexpr int TabStop = 4;

/** Matches fences, pictures and inline code. Inline code is included so that picture syntax inside it is ignored. */
const QRegularExpression &getMarkupPattern()
{
    static const QRegularExpression pattern(
        R"(^(?<indent>[ \t]*+)(?<fence>`{3,}+)([^`\n]*+\n.+?)(?:\k<fence>`*+|\z))" // fence at the start of a line
        R"(|```(.+?)```)"                                                          // fence in the middle of a line
        R"(|`(?<short>[^`]++)`(?!``))"
        R"(|!\[(?<description>(?:[^\[\]\n]++|\[[^\[\]\n]*+\])*+)\]\((?<name>(?:[^()\n]++|\([^()\n]*+\))++)\))",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::MultilineOption);
    return pattern;
}

QString trimTrailingSpace(QString text)
{
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

/** Removes leading blank lines and trailing whitespace, keeping the indentation of the first non-blank line. */
QString trimBlankLines(const QString &text)
{
    qsizetype firstIndex = 0;
    while (firstIndex < text.size() && text[firstIndex].isSpace())
        ++firstIndex;
    return trimTrailingSpace(text.mid(text.left(firstIndex).lastIndexOf(u'\n') + 1));
}

QString expandTabs(const QString &line)
{
    QString expanded;
    for (const QChar character : line) {
        if (character == u'\t')
            expanded += QString(TabStop - expanded.size() % TabStop, u' ');
        else
            expanded += character.isSpace() ? QChar(u' ') : character;
    }
    return expanded;
}

/** Expands tabs, trims line ends, and removes up to `fenceIndent` leading spaces, as for a fence in a list. */
QString normalizeCode(const QString &code, qsizetype fenceIndent)
{
    QStringList lines = code.split(u'\n');
    for (QString &line : lines) {
        line = trimTrailingSpace(expandTabs(line));
        qsizetype spaceCount = 0;
        while (spaceCount < fenceIndent && spaceCount < line.size() && line[spaceCount] == u' ')
            ++spaceCount;
        line.remove(0, spaceCount);
    }
    return trimBlankLines(lines.join(u'\n'));
}

Block parseFence(const QString &content, const QString &indent)
{
    // Some Markdown tools write options after the language.
    static const QRegularExpression infoPattern(
        R"(\A[ \t]*+([\w+#-]*+)(?:[ \t]*+(?:\{[^{};\n]*+\}|\w++="[^"\n]*+"))*+[ \t]*+\n)");
    const QRegularExpressionMatch match = infoPattern.match(content);
    return Block::fromFence(match.captured(1),
                            normalizeCode(content.mid(match.capturedLength()), expandTabs(indent).size()));
}

/** The diagram syntax that `language` names. If it is empty or "uml", the first line of `code` decides. */
std::optional<DiagramSyntax> detectDiagramSyntax(const QString &language, const QString &code)
{
    if (language == "mermaid" || language == "mmd" || language == "classdiagram")
        return DiagramSyntax::Mermaid;
    if (language == "plantuml" || language == "puml")
        return DiagramSyntax::PlantUml;
    if (!language.isEmpty() && language != "uml")
        return std::nullopt;
    if (code.startsWith("classDiagram"))
        return DiagramSyntax::Mermaid;
    return code.startsWith("@startuml") ? std::optional(DiagramSyntax::PlantUml) : std::nullopt;
}

QString parsePictureName(const QString &target)
{
    QString name = target.trimmed();
    const qsizetype titleIndex = name.indexOf(" \"");
    if (titleIndex > 0 && name.endsWith(u'"'))
        name = name.left(titleIndex).trimmed();
    if (name.startsWith(u'<') && name.endsWith(u'>'))
        name = name.mid(1, name.size() - 2);
    return name;
}

/** The block for a match of getMarkupPattern(), or nullopt if the match stays in the prose. */
std::optional<Block> parseMarkup(const QRegularExpressionMatch &match)
{
    if (match.hasCaptured("name"))
        return Block::fromPicture(match.captured("description").trimmed(), parsePictureName(match.captured("name")));
    const QString content = match.captured(match.lastCapturedIndex());
    if (!content.contains(u'\n') || content.trimmed().isEmpty())
        return std::nullopt;
    if (match.hasCaptured("short"))
        return Block::fromFence({}, normalizeCode(content, 0));
    return parseFence(content, match.captured("indent"));
}

void appendProse(Blocks &blocks, const QString &rawText)
{
    const bool continuesLine = !blocks.isEmpty() && !rawText.startsWith(u'\n');
    const QString text = continuesLine ? rawText.trimmed() : trimBlankLines(rawText);
    if (!text.isEmpty())
        blocks.append(Block::fromProse(text));
}

} // namespace

Block Block::fromProse(const QString &rawText)
{
    return {Kind::Prose, rawText};
}

Block Block::fromFence(const QString &language, const QString &code)
{
    Block block(Kind::Listing, code);
    block.m_language = language.toLower();
    const std::optional<DiagramSyntax> syntax = detectDiagramSyntax(block.m_language, code);
    if (!syntax)
        return block;
    try {
        block.m_diagram = DiagramReader::read(code, *syntax);
        block.m_kind = Kind::Diagram;
    } catch (const InvalidValue &error) {
        block.m_warning = tr("A diagram will show as a listing. %1").arg(error.getMessage());
    }
    return block;
}

Block Block::fromPicture(const QString &description, const QString &name)
{
    Block block(Kind::Picture, description);
    block.m_pictureName = name;
    return block;
}

QString Block::toSpokenText() const
{
    if (m_kind == Kind::Prose)
        return toMarkedText().getPlainText();
    if (m_kind == Kind::Picture)
        return tr("Picture: %1").arg(m_text.isEmpty() ? m_pictureName : m_text);
    return m_kind == Kind::Diagram ? m_diagram.toSpokenText() : m_text;
}

QString Block::toSummary() const
{
    if (m_kind == Kind::Diagram) {
        QStringList names;
        for (const DiagramClass &diagramClass : m_diagram.getClasses())
            names.append(diagramClass.getName());
        return u'[' + tr("Diagram: %1").arg(names.join(", ")) + u']';
    }
    if (m_kind == Kind::Picture)
        return u'[' + toSpokenText() + u']';
    return toSpokenText().simplified();
}

Blocks parseBlocks(const QString &rawText)
{
    const QString text = QString(rawText).remove(u'\r');
    Blocks blocks;
    qsizetype parsedEnd = 0;
    if (text.contains(u'`') || text.contains("![")) {
        for (const QRegularExpressionMatch &match : getMarkupPattern().globalMatch(text)) {
            const std::optional<Block> block = parseMarkup(match);
            if (!block)
                continue;
            appendProse(blocks, text.mid(parsedEnd, match.capturedStart() - parsedEnd));
            blocks.append(*block);
            parsedEnd = match.capturedEnd();
        }
    }
    appendProse(blocks, text.mid(parsedEnd));
    return blocks;
}

QString formatSpokenText(const QString &rawText)
{
    QStringList parts;
    for (const Block &block : parseBlocks(rawText))
        parts.append(block.toSpokenText());
    return parts.join(u'\n');
}

QString formatSummaryText(const QString &rawText)
{
    QStringList parts;
    for (const Block &block : parseBlocks(rawText))
        parts.append(block.toSummary());
    return parts.join(u' ');
}

} // namespace duelo
