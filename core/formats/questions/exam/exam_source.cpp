#include "core/formats/questions/exam/exam_source.h"

#include "core/files/file_error.h"
#include "core/files/text/line_counter.h"
#include "core/formats/questions/exam/parsed_key.h"
#include "core/formats/questions/parsing/markdown_text.h"
#include "core/model/question/question.h"
#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>

namespace duelo {
namespace {

/** The offsets in `rawText` of the labels of alternatives that share one line, as in "Q? a) x b) y c) z". */
QList<qsizetype> findInlineLabels(const QString &rawText, const ExamLine &line)
{
    static const QRegularExpression label(R"(`[^`]*+`(*SKIP)(*FAIL)|(?<=\s|<br>)\*{0,2}\(?([a-jA-J])[.)](?=[\s*]))");
    static const QRegularExpression checkboxPair(
        R"(^\s*+\(\s*+[xX]?\s*+\)\s*+(\w++)[\s,;/]++(\(\s*+[xX]?\s*+\))\s*+(\w++)\.?\s*+$)");
    const bool isAlternative = line.getType() == ExamLine::Type::Alternative;
    if (isAlternative && line.getNumber() < 0) {
        const QRegularExpressionMatch pair = checkboxPair.match(rawText);
        const bool isTruthPair = TrueFalseKind::parseTruthValue(pair.capturedView(1)).has_value() &&
                                 TrueFalseKind::parseTruthValue(pair.capturedView(3)).has_value();
        return isTruthPair ? QList{pair.capturedStart(2)} : QList<qsizetype>();
    }
    QList<qsizetype> offsets;
    char16_t expected = isAlternative ? line.getStyle().front().unicode() + line.getNumber() + 1 : 0;
    bool isSpaced = true;
    for (const QRegularExpressionMatch &match : label.globalMatch(rawText)) {
        const char16_t letter = match.capturedView(1).front().unicode();
        if (expected == 0 ? letter != u'a' && letter != u'A' : letter != expected)
            continue;
        const QStringView prefix = QStringView(rawText).first(match.capturedStart());
        isSpaced = isSpaced && (prefix.endsWith(u'\t') || prefix.endsWith(u"  ") || prefix.endsWith(u'>'));
        offsets.append(prefix.size());
        expected = letter + 1;
    }
    // Fewer than three labels after single spaces may be ordinary text, as in "f(a, b) is called".
    const qsizetype labelCount = offsets.size() + (isAlternative ? 1 : 0);
    const bool isList = isSpaced ? labelCount > 1 : labelCount > 2 && (!isAlternative || line.getNumber() == 0);
    return isList && ParsedKey::parsePairs(rawText).isEmpty() ? offsets : QList<qsizetype>();
}

/** The offset in `rawText` of an answer label that follows other content, or -1. */
qsizetype findInlineAnswer(const QString &rawText)
{
    static const QRegularExpression label(
        R"(`[^`]*+`(*SKIP)(*FAIL)|(?<=[^\s*]\s|\s\s)(?<!^.[.)]\s)\**(?:Correct [aA]nswer|Answer|ANSWER|Ans|Resposta(?: [cC]orreta)?|Gabarito)\**:(?=\W*+\w))");
    return rawText.contains(u':') ? rawText.indexOf(label) : -1;
}

/** Whether the fence `rawText` has no programming language and holds a key list, or alternatives a) and b). */
bool containsExamStructure(QStringView rawText)
{
    static const QStringList plainLanguages{"", "text", "txt", "plaintext", "markdown", "md", "diff"};
    if (!plainLanguages.contains(takeLine(rawText).trimmed().sliced(3).trimmed()))
        return false;
    if (QStringView body = rawText; ParsedKey::parsePairs(takeLine(body).toString()).value(0).first == 1)
        return true;
    int expectedIndex = 0;
    while (!rawText.isEmpty() && expectedIndex < 2) {
        const ExamLine line(takeLine(rawText));
        expectedIndex += line.getType() == ExamLine::Type::Alternative && line.getNumber() == expectedIndex ? 1 : 0;
    }
    return expectedIndex == 2;
}

} // namespace

QString ExamToken::getContent() const
{
    if (hasType(Type::Heading) && getHeadingLevel() > 1)
        return getText();
    return hasType(Type::Text) ? m_rawText.first(getIndent()).toString() + getText() : m_rawText.toString();
}

bool ExamToken::hasSameNumbering(const ExamToken &other) const
{
    return hasType(Type::Number) && other.hasType(Type::Number) && getStyle() == other.getStyle() &&
           (hasKeyword() || std::abs(getIndent() - other.getIndent()) < 2);
}

ExamSource::ExamSource(QStringView text, const ReadOptions &options)
    : m_isMarkdown(text.contains(u"**") || text.contains(u"```") || text.contains(u"## "))
{
    // Counts the most common form of the second alternative to reject an oversized exam before parsing it.
    if (text.count(u"\nb) ") + text.count(u"\nB) ") > limits::QuestionCount || text.count(u'\n') > limits::CellCount)
        throw FileError::createTooManyQuestions();
    tokenize(text, 1, options);
    expandFencedAlternatives(options);
}

const ExamToken &ExamSource::operator[](int index) const
{
    static const ExamToken blank({}, 0, true);
    return index >= 0 && index < getSize() ? m_tokens[index] : blank;
}

void ExamSource::tokenize(QStringView text, int line, const ReadOptions &options)
{
    for (QStringView remaining = text; !remaining.isEmpty();) {
        if (line % 4096 == 0)
            options.reportProgress(text.size() - remaining.size(), 2 * text.size());
        if (m_tokens.size() > limits::CellCount)
            throw FileError::createTooManyQuestions();
        const QStringView comment = takeHtmlComment(remaining);
        const QStringView rawText = comment.isNull() ? takeLineOrFence(remaining) : comment;
        const int lastLine = line + static_cast<int>(rawText.count(u'\n'));
        if (comment.isNull())
            addLine(rawText, line);
        else
            m_markupRanges.append({line, lastLine});
        line = lastLine + 1;
    }
}

void ExamSource::addLine(QStringView rawText, int line)
{
    using enum ExamLine::Type;
    if (rawText.trimmed().isEmpty()) {
        m_followsBlankLine = true;
        return;
    }
    ExamToken token(rawText, line, m_followsBlankLine);
    if ((!token.hasType(Text) && !token.hasType(Number) && !token.hasType(Alternative)) ||
        rawText.size() > limits::StatementLength)
        return addToken(std::move(token));
    const QString text = rawText.toString();
    QList<qsizetype> offsets = findInlineLabels(text, token);
    const qsizetype answerOffset = findInlineAnswer(text);
    if (answerOffset > 0 && !token.hasType(Text)) {
        offsets.removeIf([&](qsizetype offset) { return offset >= answerOffset; });
        offsets.append(answerOffset);
    }
    if (offsets.isEmpty())
        return addToken(std::move(token));
    offsets.append(rawText.size());
    qsizetype start = 0;
    for (const qsizetype end : std::as_const(offsets)) {
        addToken({rawText.sliced(start, end - start), line, m_followsBlankLine});
        start = end;
    }
}

void ExamSource::addToken(ExamToken token)
{
    using enum ExamLine::Type;
    static const QRegularExpression htmlTerm(R"(\b(?:HTML5?|XML|CSS|[tT]ags?)\b)");
    // In a question about HTML, a line of tags is its listing.
    if (m_isAboutHtml && token.getRawText().trimmed().startsWith(u'<') && !token.isStructure())
        token.setLiteralText(token.getRawText().trimmed().toString());
    else if (token.hasType(Alternative) || token.hasType(Answer))
        m_isAboutHtml = false;
    else if (token.isPrompt() && !token.getRawText().trimmed().startsWith(u'<'))
        m_isAboutHtml = token.getText().contains(htmlTerm);
    if (token.hasType(Blank) || token.hasType(Rule))
        m_markupRanges.append({token.getLine(), token.getLine()});
    if (token.hasType(Blank))
        return;
    const ExamToken &previous = (*this)[getSize() - 1];
    if (m_lastNumber > 0 && (token.getText().endsWith(u'?') || previous.hasType(Answer) ||
                             (previous.hasType(Alternative) && m_followsBlankLine)))
        token.parseBareNumber(m_lastNumber + 1, m_lastNumberStyle);
    if (token.hasType(Number)) {
        m_lastNumber = token.getNumber();
        m_lastNumberStyle = token.getStyle();
    }
    m_followsBlankLine = token.hasType(Rule);
    m_tokens.append(std::move(token));
}

/** Replaces each fence that holds a key list or the only alternatives of its question with the tokens of its lines. */
void ExamSource::expandFencedAlternatives(const ReadOptions &options)
{
    using enum ExamLine::Type;
    QList<int> fenceIndexes;
    bool precedesAlternative = false;
    for (int index = getSize() - 1; index >= 0; --index) {
        const ExamToken &token = m_tokens[index];
        if (token.isStructure() || token.hasType(Rule))
            precedesAlternative = token.hasType(Alternative);
        else if (token.hasType(Fence) && !precedesAlternative && !(*this)[index - 1].hasType(Alternative) &&
                 containsExamStructure(token.getRawText()))
            fenceIndexes.append(index);
    }
    if (fenceIndexes.isEmpty())
        return;
    const QList<ExamToken> tokens = std::exchange(m_tokens, {});
    for (int index = 0; index < tokens.size(); ++index) {
        const ExamToken &token = tokens[index];
        if (fenceIndexes.isEmpty() || fenceIndexes.last() != index) {
            m_tokens.append(token);
            continue;
        }
        fenceIndexes.removeLast();
        QStringView body = token.getRawText();
        takeLine(body);
        m_markupRanges.append({token.getLine(), token.getLine()});
        if (body.sliced(body.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'`'))
            m_markupRanges.append({token.getLastLine(), token.getLastLine()});
        tokenize(body.left(body.lastIndexOf(u'\n')), token.getLine() + 1, options);
    }
}

} // namespace duelo
