#include "core/formats/questions/exam/question_locator.h"

#include "core/files/file_error.h"
#include "core/formats/questions/exam/key_list.h"
#include "core/formats/questions/exam/parsed_key.h"

#include <QSet>

namespace duelo {
namespace {

/** The score of each kind of evidence that a number starts a question. */
constexpr int SequenceScore = 4;
constexpr int KeywordScore = 3;
constexpr int StandaloneScore = 1;
constexpr int ListItemScore = -3;
constexpr int IntroducedListItemScore = -5;

/** For each token from `begin` to `end`, its score as an item of a list 1, 2, 3 inside that range; else 0. */
QList<int> scoreListItems(const ExamSource &source, int begin, int end)
{
    QList<int> scores(end - begin);
    int first = -1;
    int last = -1;
    for (int index = begin; index < end; ++index) {
        const ExamToken &token = source[index];
        last = token.hasType(ExamLine::Type::Answer) ? -1 : last;
        if (!token.hasType(ExamLine::Type::Number) || token.hasKeyword() || token.getHeadingLevel() > 0)
            continue;
        if (token.getNumber() == 1) {
            first = last = index;
        } else if (token.hasSameNumbering(source[last]) && token.getNumber() == source[last].getNumber() + 1) {
            last = index;
            scores[first - begin] = scores[index - begin] =
                source[first - 1].isPrompt() ? IntroducedListItemScore : ListItemScore;
        }
    }
    return scores;
}

} // namespace

QuestionLocator::QuestionLocator(const ExamSource &source) : m_source(source)
{
    const QList<AlternativeList> lists = AlternativeList::findAll(source);
    for (qsizetype i = 0; i < lists.size(); ++i) {
        if (m_spans.size() > limits::QuestionCount)
            throw FileError::createTooManyQuestions();
        locateQuestion(i > 0 ? lists[i - 1].getEnd() : 0, lists[i],
                       i + 1 < lists.size() ? lists[i + 1].getBegin() : lists[i].getEnd());
    }
}

/** `begin` is the end of the previous list. */
void QuestionLocator::locateQuestion(int begin, const AlternativeList &list, int nextListBegin)
{
    using enum ExamLine::Type;
    const int end = list.getBegin();
    for (int index = begin; index < end; ++index) {
        m_hasAnswer = m_hasAnswer || m_source[index].hasType(Answer);
        m_hasExplanation = m_hasExplanation || m_source[index].hasType(Explanation);
        m_isInKeyList = m_isInKeyList || (!m_spans.isEmpty() && KeyList::isTitle(m_source, index));
    }
    int head = findNumberedHead(begin, list, nextListBegin);
    if (m_isInKeyList) {
        const bool isEntry = head < 0 || ParsedKey::startsWithKey(m_source[head].getText()) ||
                             containsToken(head, end, [](const ExamToken &token) { return token.hasType(Answer); });
        if (list.getItems().isEmpty() || (isEntry && !m_source[end - 1].getText().endsWith(u'?')))
            return;
        head = isEntry ? end - 1 : head;
    }
    if (head < 0) {
        head = findUnnumberedHead(begin, list, nextListBegin);
        const auto isNumber = [](const ExamToken &token) { return token.hasType(Number); };
        // Text such as "show answers: false" before a numbered question is no question.
        if (list.getItems().isEmpty() &&
            (getPreviousHead().hasType(Number) || containsToken(end, nextListBegin, isNumber)))
            return;
        if (!m_spans.isEmpty() && !startsOwnQuestion(head, list)) {
            const AlternativeList &previous = m_spans.last().getList();
            const bool isFeedback = m_hasAnswer || m_hasExplanation || previous.isPartlyMarked(ExamLine::Mark::Check) ||
                                    (previous.isPartlyMarked(ExamLine::Mark::Emphasis) && previous.hasSameLabels(list));
            if (!isFeedback && !list.getItems().isEmpty())
                m_spans.last() = {m_spans.last().getHead(), list};
            return;
        }
    }
    if (head < end) {
        m_spans.emplaceBack(head, list);
        m_hasAnswer = m_hasExplanation = m_isInKeyList = false;
    }
}

/** The best-scoring number before `list`, the last of equals; -1 if none scores. */
int QuestionLocator::findNumberedHead(int begin, const AlternativeList &list, int nextListBegin) const
{
    using enum ExamLine::Type;
    QSet<std::pair<QString, int>> followingNumbers;
    for (int index = list.getEnd(); index < nextListBegin; ++index) {
        if (m_source[index].hasType(Number))
            followingNumbers.insert({m_source[index].getStyle(), m_source[index].getNumber()});
    }
    const ExamToken &previous = getPreviousHead();
    QHash<QString, int> lastNumbers;
    if (previous.hasType(Number))
        lastNumbers.insert(previous.getStyle(), previous.getNumber());
    const QList<int> itemScores = scoreListItems(m_source, begin, list.getBegin());
    int head = -1;
    int bestScore = 1;
    for (int index = begin; index < list.getBegin(); ++index) {
        const ExamToken &token = m_source[index];
        // In an unnumbered exam, a rule ends the text to which an earlier number belongs.
        if (token.hasType(Rule) && index + 1 < list.getBegin() && !previous.hasType(Number) &&
            !m_source[head].hasKeyword() && m_source[head].getHeadingLevel() == 0) {
            head = -1;
            bestScore = 1;
        }
        if (!token.hasType(Number))
            continue;
        int score = itemScores[index - begin] + (token.hasKeyword() ? KeywordScore : 0);
        if (score >= 0 && (token.followsBlankLine() || index == begin || m_source[index - 1].isStructure() ||
                           previous.hasType(Number)))
            score += StandaloneScore;
        if (token.getNumber() == lastNumbers.value(token.getStyle(), m_spans.isEmpty() ? 0 : -2) + 1) {
            lastNumbers.insert(token.getStyle(), token.getNumber());
            score += SequenceScore;
        }
        if (followingNumbers.contains({token.getStyle(), token.getNumber() + 1}) && (score > 0 || m_spans.isEmpty()))
            score += SequenceScore;
        // A keyword or an answer line shows that the earlier number was a question without a list.
        const bool followsQuestion =
            token.hasSameNumbering(m_source[head]) && (token.hasKeyword() || m_source[index - 1].hasType(Answer));
        const bool followsSectionTitle = token.hasKeyword() && m_source[head].getHeadingLevel() > 0 &&
                                         !m_source[head].hasKeyword() && !m_source[head].hasSameNumbering(previous);
        if (score >= bestScore || followsQuestion || followsSectionTitle) {
            bestScore = score;
            head = index;
        }
    }
    return head;
}

/** The first token after the previous question's key and explanation, and after the last rule or topic. */
int QuestionLocator::findUnnumberedHead(int begin, const AlternativeList &list, int nextListBegin) const
{
    using enum ExamLine::Type;
    const int end = list.getBegin();
    int head = m_spans.isEmpty() ? skipTitle(begin, end) : skipParagraph(begin, end);
    for (int index = begin; index < end; ++index) {
        const ExamToken &token = m_source[index];
        const bool isInStatement = index > head;
        // The content of a bare label is on the next line, unless that is a question.
        const bool continuesBelow = token.getText().isEmpty() && !m_source[index + 1].getText().endsWith(u'?');
        const int labelEnd = std::min(index + (continuesBelow ? 2 : 1), end);
        if (token.hasType(Rule) && index + 1 < end) {
            head = index + 1;
        } else if (token.hasType(Heading) && (token.followsBlankLine() || !isInStatement)) {
            if (!isInStatement || !m_source[head].hasType(Heading) || !m_source[head].isPrompt() || token.isPrompt())
                head = isStatementHeading(index, list, nextListBegin) ? index : index + 1;
        } else if ((token.hasType(Answer) && (!isInStatement || (index + 1 < end && !token.getText().isEmpty()))) ||
                   (!m_spans.isEmpty() && !isInStatement && !m_source[index - 1].hasType(Rule) &&
                    (token.hasType(Explanation) || (token.isQuote() && index + 1 < end) ||
                     (index == begin && !ParsedKey::parseBareLetter(token.getText()).isEmpty())))) {
            head = skipParagraph(labelEnd, end);
        }
    }
    return head;
}

/** The next paragraph's start, if the tokens from `index` to there are no prompt and the paragraph starts before `end`.
 */
int QuestionLocator::skipParagraph(int index, int end) const
{
    constexpr int MaxParagraphLength = 40;
    for (int next = index; next < std::min(end, index + MaxParagraphLength); ++next) {
        if (m_source[next].followsBlankLine())
            return m_source[next].hasType(ExamLine::Type::Fence) ? index : next;
        if (m_source[next].isPrompt() && !m_source[next].hasType(ExamLine::Type::Explanation))
            break;
    }
    return index;
}

/** Skips the leading paragraphs that contain no sentence. */
int QuestionLocator::skipTitle(int begin, int end) const
{
    int head = begin;
    for (int index = begin; index + 1 < end; ++index) {
        const ExamToken &token = m_source[index];
        if (!token.hasType(ExamLine::Type::Text) || token.isPrompt() ||
            QStringView(u".;)}").contains(token.getText().back()))
            break;
        if (m_source[index + 1].followsBlankLine() && m_source[index + 1].hasType(ExamLine::Type::Text))
            head = index + 1;
    }
    return head;
}

/** Whether the heading at `index` is part of the statement of `list`, instead of its topic. */
bool QuestionLocator::isStatementHeading(int index, const AlternativeList &list, int nextListBegin) const
{
    const ExamToken &heading = m_source[index];
    const auto isSibling = [&](const ExamToken &token) {
        return token.hasType(ExamLine::Type::Heading) && token.getHeadingLevel() == heading.getHeadingLevel();
    };
    const ExamToken &next = m_source[index + 1];
    return heading.isPrompt() || heading.getText().endsWith(u'.') || index + 1 == list.getBegin() ||
           next.hasType(ExamLine::Type::Fence) ||
           (!next.isPrompt() && (isSibling(getPreviousHead()) ||
                                 containsToken(list.getEnd(), std::min(nextListBegin, list.getEnd() + 20), isSibling)));
}

/** Whether the unnumbered text from `head` to `list` is a statement, instead of part of the previous question. */
bool QuestionLocator::startsOwnQuestion(int head, const AlternativeList &list) const
{
    if (head >= list.getBegin())
        return false;
    const AlternativeList &previous = m_spans.last().getList();
    const bool hasPreviousKey = m_hasAnswer || previous.isPartlyMarked(ExamLine::Mark::Check);
    const bool hasKey =
        m_source[list.getEnd()].hasType(ExamLine::Type::Answer) ||
        (list.getLabels() == AlternativeList::Labels::Checkboxes && list.isPartlyMarked(ExamLine::Mark::Check));
    const bool asksQuestion =
        containsToken(head, list.getBegin(), [](const ExamToken &token) { return token.getText().endsWith(u'?'); });
    if (m_source[head].hasType(ExamLine::Type::Heading) && m_source[head].isPrompt() && asksQuestion &&
        !getPreviousHead().hasType(ExamLine::Type::Number))
        return true;
    if (getPreviousHead().hasType(ExamLine::Type::Number))
        return hasPreviousKey && hasKey && (asksQuestion || !m_hasExplanation);
    if (!hasPreviousKey)
        return previous.hasSameLabels(list) || m_source[head - 1].hasType(ExamLine::Type::Rule);
    return hasKey || asksQuestion || !m_hasExplanation || m_source[head - 1].hasType(ExamLine::Type::Rule);
}

bool QuestionLocator::containsToken(int begin, int end, const std::function<bool(const ExamToken &)> &predicate) const
{
    for (int index = begin; index < end; ++index) {
        if (predicate(m_source[index]))
            return true;
    }
    return false;
}

} // namespace duelo
