#include "core/formats/questions/exam/alternative_list.h"

#include "core/formats/questions/exam/parsed_key.h"
#include "core/model/question/question.h"
#include "core/model/question/true_false_kind.h"

#include <algorithm>

namespace duelo {
namespace {

using LineType = ExamLine::Type;

/** The most tokens between two alternatives. It bounds the lookahead, which keeps the search linear. */
constexpr int MaxContinuationCount = 40;

/** Whether `token`, which follows the item `item` at any distance, is nested in it. */
bool isNestedInItem(const ExamToken &token, const ExamToken &item)
{
    return !token.hasType(LineType::Blank) && !token.hasType(LineType::Rule) &&
           token.getIndent() > item.getIndent() + 1;
}

/** The key in the answer line at `index`, or in the line after its label. */
QString getAnswerText(const ExamSource &source, int index)
{
    while (source[index].hasType(LineType::Answer) && source[index].getText().isEmpty())
        ++index;
    return source[index].hasType(LineType::Answer) ? source[index].getText() : source[index].getContent();
}

/** Whether a question or a question number precedes the token at `index`, with only a few lines in between. */
bool followsStatement(const ExamSource &source, int index)
{
    constexpr int MaxDistance = 6;
    for (int previous = index - 1; previous >= index - MaxDistance; --previous) {
        const ExamToken &token = source[previous];
        // An earlier item shows that the list does not start at `index`.
        if (token.hasType(LineType::Text) && !token.getStyle().isEmpty() &&
            token.getStyle() == source[index].getStyle() && !token.isPrompt())
            return false;
        if (token.hasType(LineType::Answer) || token.hasType(LineType::Explanation) || token.hasType(LineType::Rule))
            return false;
        if (token.getText().contains(u'?') || token.hasType(LineType::Number) ||
            (token.isPrompt() && source[previous + 1].hasType(LineType::Fence)))
            return true;
    }
    return false;
}

} // namespace

bool AlternativeList::isRestatement(const ExamLine &line, const QString &alternative)
{
    return line.getText() == alternative || line.getText().startsWith("**" + alternative + "**") ||
           line.getText().startsWith(alternative + "**");
}

QList<AlternativeList> AlternativeList::findAll(const ExamSource &source)
{
    QList<AlternativeList> lists;
    bool expectsAnswer = false;
    for (int index = 0; index < source.getSize(); ++index) {
        const ExamToken &token = source[index];
        AlternativeList list(index);
        if (token.hasType(LineType::Alternative) && token.getNumber() == 0)
            list.readLetters(source);
        else
            list.readUnlettered(source);
        if (list.m_labels <= Labels::Checkboxes ? list.m_items.size() > 1 : list.hasQuestionEvidence(source)) {
            list.includeLastContinuation(source);
            index = list.m_end - 1;
            lists.append(std::move(list));
            expectsAnswer = true;
        } else if (token.hasType(LineType::Answer) && !source[index - 1].hasType(LineType::Answer)) {
            if (!std::exchange(expectsAnswer, false) &&
                ParsedKey::parseTruthValue(getAnswerText(source, index)).has_value())
                lists.emplaceBack(index);
        } else if (token.hasType(LineType::Number) || token.getText().endsWith(u'?')) {
            expectsAnswer = false;
        }
    }
    return lists;
}

bool AlternativeList::hasSameLabels(const AlternativeList &other) const
{
    return m_labels == other.m_labels &&
           (m_labels != Labels::Letters || m_items.first().getStyle() == other.m_items.first().getStyle());
}

bool AlternativeList::isPartlyMarked(ExamLine::Mark mark) const
{
    const qsizetype markedCount = std::ranges::count(m_items, mark, &ExamLine::getMark);
    return markedCount > 0 && markedCount < m_items.size();
}

/** Items past the first excess one count as continuations, since the question is rejected anyway. */
void AlternativeList::addItem(int index, const ExamLine &item)
{
    m_end = index + 1;
    if (m_items.size() > Question::MaxAlternatives)
        return;
    m_items.append(item);
    m_itemIndexes.append(index);
}

void AlternativeList::readLetters(const ExamSource &source)
{
    constexpr int RomanOneIndex = 'I' - 'A';
    m_labels = Labels::Letters;
    addItem(m_begin, source[m_begin]);
    bool followsAnswer = false;
    for (int index = m_end; index < std::min(source.getSize(), m_end + MaxContinuationCount); ++index) {
        const ExamToken &token = source[index];
        const ExamToken &last = source[m_end - 1];
        if (!token.hasType(LineType::Alternative) || token.getNumber() < 0) {
            const bool isBoundary = token.hasType(LineType::Number) || token.hasType(LineType::Rule) ||
                                    (token.hasType(LineType::Heading) && token.followsBlankLine());
            if (isBoundary && !isNestedInItem(token, last))
                return;
            followsAnswer = followsAnswer || token.hasType(LineType::Answer);
            continue;
        }
        if (token.getStyle() != last.getStyle() && isNestedInItem(token, last))
            continue;
        if (token.getNumber() != last.getNumber() + 1) {
            // A repeated alternative states the key.
            const bool isRepeated =
                token.getNumber() < m_items.size() && isRestatement(token, m_items[token.getNumber()].getText());
            if (token.getNumber() == 0 || token.getNumber() == RomanOneIndex || token.getStyle() != last.getStyle() ||
                isRepeated || followsAnswer || (index > m_end && token.getNumber() <= last.getNumber()))
                return;
            m_missingIndex = m_missingIndex < 0 ? static_cast<int>(m_items.size()) : m_missingIndex;
        } else if (followsAnswer) {
            // An answer line inside the list could refer to one alternative or to the question.
            m_missingIndex = static_cast<int>(m_items.size());
        }
        addItem(index, token);
    }
}

void AlternativeList::readUnlettered(const ExamSource &source)
{
    const ExamToken &first = source[m_begin];
    const ExamToken &previous = source[m_begin - 1];
    if (first.hasType(LineType::Alternative) && first.getNumber() < 0)
        m_labels = Labels::Checkboxes;
    else if (first.hasType(LineType::Number) && first.getNumber() == 1 && !first.hasKeyword() &&
             first.getHeadingLevel() == 0)
        m_labels = Labels::Numbers;
    else if (first.hasType(LineType::Text) && !first.getStyle().isEmpty())
        m_labels = Labels::Bullets;
    else if (!first.hasType(LineType::Text) ||
             (!previous.isPrompt() && !previous.hasType(LineType::Number) && !previous.hasType(LineType::Fence)))
        return;
    // A run is examined once, from its first item.
    if (m_labels == Labels::Bullets && previous.hasType(LineType::Text) && previous.getStyle() == first.getStyle() &&
        !previous.isPrompt())
        return;
    for (int index = m_begin; index < std::min(source.getSize(), m_end + MaxContinuationCount); ++index) {
        const ExamToken &token = source[index];
        if (m_labels != Labels::Checkboxes && m_items.size() > Question::MaxAlternatives)
            return;
        if (isNextUnletteredItem(source, index)) {
            addItem(index, m_labels == Labels::Checkboxes ? ExamLine(token)
                                                          : ExamLine::parseUnletteredAlternative(token.getRawText()));
            continue;
        }
        // Without letters, merging the lists of two questions would give a wrong key, so any prose ends the list.
        const bool isFigure = token.hasType(LineType::Fence) || token.getText().startsWith(u"![");
        if (m_items.isEmpty() || m_labels == Labels::None || token.hasType(LineType::Alternative) ||
            token.hasType(LineType::Answer) ||
            (!isNestedInItem(token, first) && (!isFigure || m_labels != Labels::Checkboxes)))
            return;
    }
}

bool AlternativeList::isNextUnletteredItem(const ExamSource &source, int index) const
{
    const ExamToken &first = source[m_begin];
    const ExamToken &token = source[index];
    if (m_labels == Labels::Checkboxes)
        return token.hasType(LineType::Alternative) && token.getNumber() < 0;
    const bool changesSpacing =
        m_items.size() > 1 && token.followsBlankLine() && !source[m_itemIndexes[1]].followsBlankLine();
    if (token.getType() != first.getType() || token.isPrompt() || changesSpacing ||
        std::abs(token.getIndent() - first.getIndent()) > 1)
        return false;
    if (m_labels == Labels::Numbers)
        return (token.getNumber() == m_items.size() + 1 ||
                (token.getNumber() == 1 && first.getIndent() > source[m_begin - 1].getIndent() + 1)) &&
               !token.hasKeyword() && token.getHeadingLevel() == 0 && !source[index + 1].hasType(LineType::Alternative);
    return token.getStyle() == first.getStyle() && !token.isQuote();
}

/** Gives the last item the tokens that are nested in it, and as many others as every earlier item has. */
void AlternativeList::includeLastContinuation(const ExamSource &source)
{
    const ExamToken &last = source[m_end - 1];
    int commonCount = m_items.size() > 1 ? MaxContinuationCount : 0;
    bool hasEarlierFence = false;
    for (qsizetype i = 1; i < m_itemIndexes.size(); ++i) {
        commonCount = std::min(commonCount, m_itemIndexes[i] - m_itemIndexes[i - 1] - 1);
        hasEarlierFence = hasEarlierFence || source[m_itemIndexes[i] - 1].hasType(LineType::Fence);
    }
    if (m_items.last().getText().isEmpty() || (hasEarlierFence && source[m_end].hasType(LineType::Fence)))
        commonCount = std::max(commonCount, 1);
    for (; m_end < source.getSize(); ++m_end, --commonCount) {
        const ExamToken &token = source[m_end];
        const bool isContent =
            token.hasType(LineType::Text) || token.hasType(LineType::Fence) || token.hasType(LineType::Explanation);
        if (!isContent || (commonCount <= 0 && (token.followsBlankLine() || !isNestedInItem(token, last))))
            return;
    }
}

/** Whether a mark, an answer line or the position shows that a list without letters or checkboxes holds alternatives.
 */
bool AlternativeList::hasQuestionEvidence(const ExamSource &source) const
{
    if (m_items.isEmpty() || m_items.size() > Question::MaxAlternatives || m_begin == 0)
        return false;
    const ExamToken &previous = source[m_begin - 1];
    const ExamToken &next = source[m_end];
    if (m_items.size() == 1)
        return m_items.first().getMark() == ExamLine::Mark::Check &&
               TrueFalseKind::parseTruthValue(m_items.first().getText()).has_value();
    if (next.hasType(LineType::Answer)) {
        QStringList texts;
        for (const ExamLine &item : m_items)
            texts.append(item.getText());
        const ParsedKey key(getAnswerText(source, m_end), texts, m_labels == Labels::Numbers);
        if (!(m_labels == Labels::None ? key.getTextIndexes() : key.getIndexes()).isEmpty())
            return true;
    }
    // Text directly below the list may be the rest of a wrapped item, followed by more items.
    if (next.hasType(LineType::Text) && !next.followsBlankLine() && !next.isPrompt() && !next.isQuote() &&
        ParsedKey::parseBareLetter(next.getText()).isEmpty() && !isNestedInItem(next, source[m_end - 1]))
        return false;
    const bool followsQuestion = followsStatement(source, m_begin);
    if (!followsQuestion || isPartlyMarked(ExamLine::Mark::Check) || m_labels == Labels::None)
        return followsQuestion && isPartlyMarked(ExamLine::Mark::Check);
    const bool endsQuestion =
        !next.hasType(LineType::Alternative) && (next.isStructure() || next.followsBlankLine() ||
                                                 next.hasType(LineType::Rule) || next.getText().endsWith(u'?'));
    return isPartlyMarked(ExamLine::Mark::Emphasis) || !ParsedKey::parseBareLetter(next.getText()).isEmpty() ||
           ((previous.getText().endsWith(u'?') || next.getText().endsWith(u'?') || previous.hasType(LineType::Fence) ||
             (previous.hasType(LineType::Number) && previous.isPrompt())) &&
            endsQuestion);
}

} // namespace duelo
