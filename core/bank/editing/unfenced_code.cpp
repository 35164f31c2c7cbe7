#include "core/bank/editing/unfenced_code.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** Prose items also end in a semicolon, so a statement needs an operator, a call or a keyword as well. */
bool looksLikeCodeLine(const QString &line)
{
    constexpr int MaxLineLength = 200;
    static const QRegularExpression code(
        R"(^[{}]|\{$|^(?:#include|#define|//|/\*|@\p{Lu}\w++$|(?:public|private|protected):$))"
        R"(|^(?=.*(?:\w\(|[=\[]|<<|\+\+|--)|(?:return|import|package|using|break|throw|delete|p(?:ublic|rivate|rotected)|int|double|String)\b).*;\s*+(?:\}|//.*)?$)"
        R"(|^(?:def|class|if|elif|else|for|while|try|except)\b.*:$|^(?:if|for|while|switch)\s?\(.*\)$|^[\w.]++(?:\(.*\)$|\s?[-+*]?=\s?\S++$))");
    static const QRegularExpression listItem(R"(^(?:[IVX]++|\d++|[a-z])\s?[.)\-]\s)");
    const QString trimmed = line.trimmed();
    return trimmed.size() <= MaxLineLength && !trimmed.contains(u'`') && trimmed.contains(code) &&
           !trimmed.contains(listItem);
}

/** The index of the last line of the run that starts at `firstIndex`; it continues over blank and indented lines. */
qsizetype findCodeRunEnd(const QStringList &lines, qsizetype firstIndex)
{
    qsizetype lastIndex = firstIndex;
    for (qsizetype index = firstIndex + 1; index < lines.size(); ++index) {
        const QString &line = lines[index];
        if (line.trimmed().isEmpty())
            continue;
        if (line.contains("```") || !(line.front().isSpace() || looksLikeCodeLine(line)))
            break;
        lastIndex = index;
    }
    return lastIndex;
}

} // namespace

std::optional<QString> fenceUnfencedCode(const QString &text, const QString &language)
{
    const QStringList lines = text.split(u'\n');
    QStringList output;
    bool isInFence = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        isInFence = isInFence != (lines[index].count("```") % 2 == 1);
        const qsizetype lastIndex =
            !isInFence && looksLikeCodeLine(lines[index]) ? findCodeRunEnd(lines, index) : index;
        if (lastIndex == index) {
            output.append(lines[index]);
        } else {
            output << "```" + language << lines.sliced(index, lastIndex - index + 1) << "```";
            index = lastIndex;
        }
    }
    return output.size() == lines.size() ? std::nullopt : std::optional(output.join(u'\n'));
}

} // namespace duelo
