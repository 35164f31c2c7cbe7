#include "core/formats/questions/parsing/markdown_text.h"

#include "core/files/file_error.h"
#include "core/files/text/line_counter.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/parsing/html_text.h"

namespace duelo {
namespace {

/** Compiles `pattern` so that it matches only outside fences and inline code. */
QRegularExpression compileProsePattern(const QString &pattern)
{
    return QRegularExpression(R"((?:(?s:```.*?```)|`[^`]*+`)(*SKIP)(*FAIL)|)" + pattern,
                              QRegularExpression::UseUnicodePropertiesOption);
}

/** Replaces each struck span and comment in `text`; capture 1 holds the backslashes before it. */
QString replaceHiddenText(const QString &text,
                          const std::function<QString(const QRegularExpressionMatch &)> &replacement)
{
    static const QRegularExpression hiddenText =
        compileProsePattern(R"((?<![\\~])(\\*+)(?:~~(?=\w)[^~\n`]{1,1000}+(?<!\s)~~(?!\w) ?|<!--[^<>`]{0,1000}-->))");
    // A text that is only a comment is content, as in a question about HTML.
    if ((!text.contains(u"~~") && !text.contains(u"<!--")) || text.size() > 4 * limits::StatementLength)
        return text;
    return replaceMatches(text, hiddenText, [&](const QRegularExpressionMatch &match) {
        return match.capturedView().trimmed() == QStringView(text).trimmed() && text.contains(u"<!--")
                   ? match.captured()
                   : replacement(match);
    });
}

/** Removes the common indentation of the lines after the first, as in a multi-line list item. */
QString removeCommonIndent(const QString &text)
{
    if (!text.contains(u'\n'))
        return text;
    QStringList lines = text.split(u'\n');
    qsizetype indent = text.size();
    for (const QString &line : lines.sliced(1)) {
        if (const QStringView trimmedLine = QStringView(line).trimmed(); !trimmedLine.isEmpty())
            indent = std::min<qsizetype>(indent, trimmedLine.begin() - line.constData());
    }
    for (qsizetype i = 1; i < lines.size(); ++i) {
        lines[i].remove(0, indent);
        while (lines[i].endsWith(u' '))
            lines[i].chop(1);
    }
    return lines.join(u'\n').trimmed();
}

} // namespace

QStringView takeHtmlComment(QStringView &text)
{
    QStringView remaining = text;
    const QStringView firstLine = takeLine(remaining).trimmed();
    if (!firstLine.startsWith(u"<!--"))
        return {};
    // The search stops at the next comment, so that unclosed comments take linear time in total.
    for (QStringView line = firstLine; !line.endsWith(u"-->");) {
        if (line.contains(u"-->") || remaining.isEmpty())
            return {};
        line = takeLine(remaining).trimmed();
        if (line.startsWith(u"<!--") && !line.endsWith(u"-->"))
            return {};
    }
    const QStringView comment = text.chopped(remaining.size());
    text = remaining;
    return comment.endsWith(u'\n') ? comment.chopped(1) : comment;
}

QString removeHiddenText(const QString &text)
{
    return replaceHiddenText(text, [](const QRegularExpressionMatch &match) {
        return match.capturedLength(1) > 0 ? match.captured().sliced(1) : QString();
    });
}

QString escapeHiddenText(const QString &text)
{
    return replaceHiddenText(text, [](const QRegularExpressionMatch &match) { return u'\\' + match.captured(); });
}

QString convertExamMarkdown(const QString &text, bool hasEscapes)
{
    // The flanking rules keep 2**3 and f(**a, **b).
    static const QRegularExpression bold =
        compileProsePattern(R"((?<![\w*])\*\*(?=[^\s*])((?:`[^`\n]*+`|[^*\n]|\*(?!\*)){1,1000}+)(?<!\s)\*\*(?![\w*]))");
    static const QRegularExpression citation =
        compileProsePattern(R"((?<![\w\]])\((?:\[[^\]\n]++\]\[\d++\](?:, )?)++\))");
    static const QRegularExpression escape = compileProsePattern(R"((?<!\\)\\([*_]))");
    static const QRegularExpression lineBreak = compileProsePattern(R"((?<=[.?:]) ?<br ?/?> ?)");
    static const QRegularExpression imageTag =
        compileProsePattern(R"((?<=\n)[ \t]*+<img\s[^<>]*?src=[^<>]*+>(?=[ \t]*+(?m:$)))");
    static const QRegularExpression anyMarkup(R"([*~<\[\\])");
    QString result = removeCommonIndent(text);
    if (result.size() > 4 * limits::StatementLength || !result.contains(anyMarkup))
        return result;
    result = removeHiddenText(result).replace(bold, "\\1").remove(citation).replace(lineBreak, "\n");
    if (hasEscapes)
        result.replace(escape, "\\1");
    return replaceMatches(result, imageTag, [](const QRegularExpressionMatch &match) {
        return HtmlText(match.capturedView(), std::identity()).getText();
    });
}

} // namespace duelo
