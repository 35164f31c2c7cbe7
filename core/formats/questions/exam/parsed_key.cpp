#include "core/formats/questions/exam/parsed_key.h"
#include "core/files/text/text_utils.h"

#include "core/formats/questions/exam/exam_line.h"
#include "core/model/question/question.h"
#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** Removes backticks, bold markers, extra whitespace and a trailing period or semicolon, for comparison. */
QString normalizeKeyText(QString text)
{
    if (text.contains(u'`') || text.contains(u'*'))
        text.remove(u'`').remove(u"**"_qs);
    text = std::move(text).simplified();
    return text.endsWith(u'.') || text.endsWith(u';') ? text.chopped(1) : text;
}

const QRegularExpression &getKeyLetterPattern()
{
    static const QRegularExpression letter(
        R"(^(?i:(?:letras?|alternativas?|op[çc][ãa]o|op[çc][õo]es|opci[óo]n|options?|choice|item)[\s-]+)?[(\["“']?([A-Ja-j])(?![\w+#])(?:(\s?[)\]"”']\.?|\.(?!\w)|\s?[:\-–—](?=\s)|\s*+$)|(?=[,;/&\s])))",
        QRegularExpression::UseUnicodePropertiesOption);
    return letter;
}

} // namespace

ParsedKey::ParsedKey(const QString &rawText, QStringList alternatives, bool hasNumberLabels)
    : m_alternatives(std::move(alternatives)), m_remainder(ExamLine::stripEmphasis(rawText.trimmed()))
{
    static const QRegularExpression decoration(
        R"(^(?:[^\x00-\x{24F}\w“]|[>\s]|[-*]\s|\|\|(?=\w))+|\s*[✅✔✓★]\x{FE0F}?$|(?<=\w)\|\|$)");
    static const QRegularExpression enclosingMarkup(R"(^(\*\*|`|_)(.+?)\1)");
    static const QRegularExpression leadingPunctuation(R"(^[\s.,:;\-–—]+)");
    static const QRegularExpression concatenatedLetters(R"(^(?=[A-J]{2})A?B?C?D?E?F?G?H?I?J?(?=\.?$|\s[-–—(]))");
    static const QRegularExpression singleLabel(R"(^(?:[A-Ja-j]|\d\d?)$)");
    m_textIndexes = findText(m_remainder);
    const qsizetype decoratedSize = m_remainder.size();
    m_remainder.remove(decoration);
    if (m_textIndexes.isEmpty() && m_remainder.size() < decoratedSize)
        m_textIndexes = findText(m_remainder);
    // Only a single label can also be the text of another alternative; any longer match is the text.
    if (!m_textIndexes.isEmpty() && !normalizeKeyText(m_remainder).contains(singleLabel)) {
        m_remainder.clear();
        return;
    }
    const QString undecoratedKey = m_remainder;
    m_remainder.replace(enclosingMarkup, m_remainder.startsWith(u"**") && !m_remainder.contains(u')') ? "\\2." : "\\2");
    if (hasNumberLabels)
        replaceNumbersWithLetters();
    if (const QRegularExpressionMatch match = concatenatedLetters.match(m_remainder); match.hasMatch())
        m_remainder.replace(0, match.capturedEnd(), match.captured().split(QString(), Qt::SkipEmptyParts).join(", "));
    if (!parseBoolean()) {
        parseLetters();
        if (!m_textIndexes.isEmpty())
            m_remainder.clear();
        else if (m_labelIndexes.isEmpty())
            parseLeadingText(undecoratedKey);
    }
    m_remainder.remove(leadingPunctuation);
}

QList<std::pair<int, QString>> ParsedKey::parsePairs(const QString &line)
{
    static const QRegularExpression pair(
        R"(\G[-*|,;.·•/\s]*+(?i:quest[ãa]o|question|pergunta|pregunta|q)?\s*+(\d{1,6}+)[ªº]?[-–—.):=→|*\s]*+(?i:letra\s)?\(?)"
        R"(((?i:verdadeiro|verdadero|falso|true|false)|(?:[A-JVT]|[a-jv])(?:\s?(?:[,/&]|\s(?:e|and|y)\s)\s?[A-Ja-j](?!\w))*+)(?!\w)\)?[*|.\s]*+)");
    QList<std::pair<int, QString>> pairs;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : pair.globalMatch(line)) {
        pairs.append({match.captured(1).toInt(), match.captured(2)});
        end = match.capturedEnd();
    }
    return line.size() - end <= (line.endsWith(u';') || line.endsWith(u',') ? 1 : 0) ? pairs
                                                                                     : QList<std::pair<int, QString>>();
}

std::optional<bool> ParsedKey::parseTruthValue(const QString &rawText)
{
    const QList<int> indexes = ParsedKey(rawText, {"false", "true"}).getTextIndexes();
    return indexes.isEmpty() ? std::nullopt : std::optional(indexes.first() == 1);
}

QString ParsedKey::parseBareLetter(const QString &line)
{
    static const QRegularExpression letter(R"(^[^\w+#]*+(?i:(?:option|letra|alternativa)\s)?([A-Ja-j])[^\w+#]*+$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return letter.match(line).captured(1);
}

bool ParsedKey::startsWithKey(const QString &rawText)
{
    const ParsedKey key(rawText, QStringList(Question::MaxAlternatives, QString()));
    return !key.getIndexes().isEmpty() || parseTruthValue(rawText).has_value();
}

/** The index of the only alternative whose text is `text`; empty if there is none. */
QList<int> ParsedKey::findText(const QString &text) const
{
    const QString expected = normalizeKeyText(text);
    QStringList texts = m_alternatives.mid(0, Question::MaxAlternatives);
    std::ranges::transform(texts, texts.begin(), normalizeKeyText);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        QList<int> indexes;
        for (int index = 0; index < texts.size(); ++index) {
            if (!expected.isEmpty() && texts[index].compare(expected, sensitivity) == 0)
                indexes.append(index);
        }
        if (indexes.size() == 1)
            return indexes;
    }
    return {};
}

/** Parses an alternative's text that is followed by a dash or a new sentence, unless a longer alternative starts so. */
void ParsedKey::parseLeadingText(const QString &key)
{
    static const QRegularExpression delimiter(R"(\s[-–—]\s(?=\D)|(?<=\*\*|\.)\s(?=\p{Lu}))");
    const qsizetype end = key.indexOf(delimiter);
    const QString text = normalizeKeyText(key.left(end));
    const auto startsWithText = [&](const QString &alternative) {
        return normalizeKeyText(alternative).startsWith(text, Qt::CaseInsensitive);
    };
    if (end < 0 || text.size() < 3 || std::ranges::count_if(m_alternatives, startsWithText) != 1)
        return;
    m_textIndexes = findText(text);
    m_remainder = key.sliced(end);
}

/** Rewrites the leading "2" or "1, 3" of m_remainder as "B" or "A, C". */
void ParsedKey::replaceNumbersWithLetters()
{
    static const QRegularExpression number(
        R"(\G((?i:option|op[çc][ãa]o|alternativa)\s|\(|\s*+[,;&]\s++|\s(?:e|and|y)\s|,(?=\d,)|(?<=,\d),)?(10|[1-9])(?![\w.,]?\d)(?:;$)?)");
    m_remainder = replaceMatches(m_remainder, number, [](const QRegularExpressionMatch &match) {
        return match.captured(1) + getAlternativeLetter(match.captured(2).toInt() - 1);
    });
}

bool ParsedKey::parseBoolean()
{
    static const QRegularExpression word(R"(^(?:\(?[CEVFT]\s?[)-]\s*+(?=\w{4}))?\(?(\w+)\)?(?=\s*(?:$|[.,:;(\-–—])))");
    const auto isTruthWord = [](const QString &text) { return TrueFalseKind::parseTruthValue(text).has_value(); };
    const QRegularExpressionMatch match = word.match(m_remainder);
    std::optional<bool> truth = TrueFalseKind::parseTruthValue(match.capturedView(1));
    if (m_alternatives.size() != 2 || !std::ranges::all_of(m_alternatives, isTruthWord))
        return false;
    if (m_alternatives.contains("certo", Qt::CaseInsensitive) &&
        (match.captured(1) == u"C" || match.captured(1) == u"E"))
        truth = match.captured(1) == u"C";
    if (!truth)
        return false;
    for (const int index : {0, 1}) {
        if (TrueFalseKind::parseTruthValue(m_alternatives[index]) == truth)
            m_textIndexes = {index};
    }
    m_remainder.remove(0, match.capturedEnd());
    return true;
}

/** Parses a list of letters, each optionally followed by its text. Ambiguous input leaves m_labelIndexes empty. */
void ParsedKey::parseLetters()
{
    static const QRegularExpression separator(
        R"(^(?:\s*[,;/&]\s*(?:(?:e|and|y)\s+(?=\S))?|\s+(?:e|and|y)\s+|\s+(?=[A-J](?:\s[A-J])*$)))");
    static const QRegularExpression explanationStart(
        R"(^\s*(?:[,;(]|(?:pois|porque|because)\s|(?:is|are|é|está) (?:the |a )?(?:corre[ct]|right|true|certa)))");
    static const QRegularExpression anotherLetter(
        R"(^\W*(?:(?:ou|or|o)\s+\(?[A-Ja-j]\b|(?i:(?:is |est[áa] |é )?(?:wrong|incorre[ct]+[ao]?|errad[ao])\b))|(?:[,;]|\s(?:e|and|y))\s+\(?[A-Ja-j]\)\s)");
    QList<int> indexes;
    while (true) {
        const QRegularExpressionMatch letter = getKeyLetterPattern().match(m_remainder);
        const int index = letter.hasMatch() ? letter.captured(1).toLower().front().unicode() - u'a' : -1;
        if (index < 0 || index >= m_alternatives.size())
            return;
        if (!indexes.contains(index))
            indexes.append(index);
        m_remainder.remove(0, letter.capturedEnd());
        const bool hasText = consumeAlternativeText(index);
        const QRegularExpressionMatch next = separator.match(m_remainder);
        const QRegularExpressionMatch following =
            getKeyLetterPattern().match(m_remainder.sliced(next.capturedLength()));
        // After "B,", a lowercase "a" or "e" is a word of the explanation.
        if (next.hasMatch() && following.hasMatch() &&
            following.captured(1).isUpper() == letter.captured(1).isUpper()) {
            m_remainder.remove(0, next.capturedLength());
            continue;
        }
        const bool isDelimited = hasText || letter.hasCaptured(2) || m_remainder.contains(explanationStart);
        const QList<int> quotedIndexes = hasText ? QList<int>() : findText(m_remainder);
        if (!isDelimited || m_remainder.contains(anotherLetter) ||
            (!quotedIndexes.isEmpty() && quotedIndexes != QList{index}))
            return;
        std::ranges::sort(indexes);
        m_labelIndexes = indexes;
        return;
    }
}

bool ParsedKey::consumeAlternativeText(int index)
{
    const QString text = normalizeKeyText(m_alternatives[index]);
    const QString remaining = normalizeKeyText(m_remainder);
    if (text.isEmpty() || !remaining.startsWith(text, Qt::CaseInsensitive) ||
        (remaining.size() > text.size() && remaining[text.size()].isLetterOrNumber()))
        return false;
    // If the text matches exactly, the explanation keeps its backticks.
    const QString exact = m_remainder.trimmed();
    m_remainder = exact.startsWith(m_alternatives[index]) ? exact.sliced(m_alternatives[index].size())
                                                          : remaining.sliced(text.size());
    return true;
}

} // namespace duelo
