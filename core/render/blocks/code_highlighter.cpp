#include "core/render/blocks/code_highlighter.h"

#include "core/model/question/programming_language.h"

#include <QRegularExpression>
#include <QSet>

namespace duelo {
namespace {

struct Grammar {
    QSet<QString> keywords;
    QRegularExpression tokens;
};

QSet<QString> splitKeywords(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/** Only block comments and triple-quoted strings can span lines. */
QRegularExpression compileTokenPattern(const QString &comment, const QString &directive)
{
    const QString longString = R"((?s:""".*?(?:"""|\z)|'''.*?(?:'''|\z)))";
    const QString shortString = R"(@"(?:[^"\n]++|"")*+"?|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?)";
    return QRegularExpression("(?<comment>" + comment + ")|(?<string>" + longString + '|' + shortString + ")" +
                                  R"(|(?<number>\d[\w.']*+|)" + directive + R"()|\w++)",
                              QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
}

const Grammar *findGrammar(const QString &language)
{
    static const QString slashComment = R"(//.*|(?s:/\*.*?(?:\*/|\z)))";
    static const QString commonKeywords =
        "break case catch char class const continue default do double else enum false float for "
        "goto if int long new private protected public return short static switch this throw "
        "true try void volatile while ";
    static const Grammar java = {
        splitKeywords(
            commonKeywords +
            "abstract assert boolean byte extends final finally implements import instanceof interface native "
            "null package permits record sealed super synchronized throws transient var yield"),
        compileTokenPattern(slashComment, R"(@\w++)")};
    static const Grammar cpp = {
        splitKeywords(commonKeywords +
                      "and auto bool concept const_cast constexpr decltype delete dynamic_cast explicit extern final "
                      "friend inline mutable namespace noexcept not nullptr operator or override reinterpret_cast "
                      "requires signed sizeof static_assert static_cast struct template typedef typeid typename union "
                      "unsigned using virtual"),
        compileTokenPattern(slashComment, R"(^ *+# *+\w++(?: *+<[^>\n]*+>)?)")};
    static const Grammar csharp = {
        splitKeywords(
            commonKeywords +
            "abstract as async await base bool byte decimal delegate dynamic event explicit finally foreach get "
            "implicit in init interface internal is lock nameof namespace null object operator out override "
            "params partial readonly record ref sealed set string struct typeof uint ulong using var virtual "
            "when where yield"),
        compileTokenPattern(slashComment, R"(^ *+#\w++)")};
    static const Grammar python = {
        splitKeywords(
            "False None True and as assert async await break class cls continue def del elif else except finally for "
            "from global if import in is lambda nonlocal not or pass raise return self super try while with yield"),
        compileTokenPattern("#.*", R"(^ *+@[\w.]++)")};
    static const QHash<QString, const Grammar *> grammars = {
        {"java", &java}, {"cpp", &cpp}, {"c", &cpp}, {"csharp", &csharp}, {"python", &python}};
    return grammars.value(language);
}

ColorRole classifyToken(const QRegularExpressionMatch &token, const Grammar &grammar)
{
    if (token.hasCaptured("comment"))
        return ColorRole::Comment;
    if (token.hasCaptured("string"))
        return ColorRole::String;
    if (token.hasCaptured("number"))
        return ColorRole::Number;
    if (grammar.keywords.contains(token.captured()))
        return ColorRole::Keyword;
    return token.captured().front().isUpper() ? ColorRole::Type : ColorRole::Plain;
}

/** Appends `text` to the last of `lines`, starting a new line at each line break. */
void appendRun(QList<HighlightedLine> &lines, const QString &text, ColorRole role)
{
    const QStringList parts = text.split(u'\n');
    for (qsizetype i = 0; i < parts.size(); ++i) {
        HighlightedLine &line = i == 0 ? lines.last() : lines.emplaceBack();
        if (!line.isEmpty() && line.last().second == role)
            line.last().first += parts[i];
        else if (!parts[i].isEmpty())
            line.append({parts[i], role});
    }
}

} // namespace

QList<HighlightedLine> highlightCode(const QString &code, const QString &language)
{
    QList<HighlightedLine> lines(1);
    qsizetype parsedEnd = 0;
    if (const Grammar *grammar = findGrammar(getProgrammingLanguageId(language))) {
        for (const QRegularExpressionMatch &token : grammar->tokens.globalMatch(code)) {
            appendRun(lines, code.mid(parsedEnd, token.capturedStart() - parsedEnd), ColorRole::Plain);
            appendRun(lines, token.captured(), classifyToken(token, *grammar));
            parsedEnd = token.capturedEnd();
        }
    }
    appendRun(lines, code.mid(parsedEnd), ColorRole::Plain);
    return lines;
}

} // namespace duelo
