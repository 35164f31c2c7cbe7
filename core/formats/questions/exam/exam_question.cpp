#include "core/formats/questions/exam/exam_question.h"

#include "core/formats/questions/parsing/markdown_text.h"
#include "core/model/question/true_false_kind.h"

#include <QRegularExpression>

#include <ranges>

namespace duelo {
namespace {

QString getTokenSeparator(const ExamToken &token)
{
    return token.followsBlankLine() ? "\n\n" : "\n";
}

} // namespace

ExamQuestion::ExamQuestion(const ExamSource &source, int head, QString topic)
    : m_source(&source), m_parts{{head, LineRole::Statement}}, m_topic(std::move(topic)), m_head(head), m_last(head)
{
    using enum ExamLine::Type;
    const ExamToken &token = getHead();
    // The line feed makes the first line count for the common indentation.
    if (token.hasType(Text) && token.getIndent() == 0)
        m_statement = u'\n' + ExamLine::stripEmphasis(token.getText());
    else if (token.hasType(Fence))
        m_statement = u'\n' + token.getContent();
    else
        m_statement = ExamLine::stripEmphasis(
            token.hasType(Number) || token.hasType(Heading) ? token.getText() : token.getContent().trimmed());
}

QStringView ExamQuestion::getRawText() const
{
    return {getHead().getRawText().begin(), (*m_source)[m_last].getRawText().end()};
}

void ExamQuestion::appendToStatement(int index)
{
    using enum ExamLine::Type;
    const ExamToken &token = (*m_source)[index];
    m_last = index;
    if (token.hasType(Rule))
        return;
    // text2qti's feedback precedes the alternatives.
    if (token.getStyle() == u"..." || (!m_explanation.isEmpty() && token.getRawText().mid(1).startsWith(u"   ")))
        return appendToExplanation(index);
    m_parts.append({index, LineRole::Statement});
    m_hasListInStatement = m_hasListInStatement || (token.hasType(Alternative) && token.getNumber() == 1);
    m_hasJoinedStatement = m_hasJoinedStatement ||
                           (getHead().hasType(Text) && !(*m_source)[m_head - 1].hasType(Rule) && token.hasType(Text) &&
                            token.followsBlankLine() && (*m_source)[index - 1].hasType(Text));
    if (m_statement.isEmpty() && !token.hasType(Fence))
        m_statement = ExamLine::stripEmphasis(token.getContent().trimmed());
    else
        m_statement += getTokenSeparator(token) + token.getContent();
}

void ExamQuestion::prependContext(int begin, int end)
{
    for (int index = begin; index < end && m_context.size() <= limits::StatementLength; ++index) {
        if (const ExamToken &token = (*m_source)[index]; !token.hasType(ExamLine::Type::Rule))
            m_context += getTokenSeparator(token) + token.getContent();
    }
}

void ExamQuestion::readAlternatives(const AlternativeList &list)
{
    using enum ExamLine::Type;
    // An answer label directly before the list introduces it ("Answers:"), or holds its key.
    const ExamToken &label = (*m_source)[list.getBegin() - 1];
    const bool hasLabel = label.hasType(Answer) && list.getBegin() - 1 > m_head && !list.getItems().isEmpty() &&
                          (label.getText().isEmpty() || ParsedKey::startsWithKey(label.getText()));
    for (int index = m_head + 1; index < list.getBegin() - (hasLabel ? 1 : 0); ++index)
        appendToStatement(index);
    if (hasLabel)
        m_parts.append({list.getBegin() - 1, label.getText().isEmpty() ? LineRole::Markup : LineRole::Key});
    if (hasLabel && !label.getText().isEmpty())
        m_keyTexts.append(label.getText());

    m_labels = list.getLabels();
    m_missingIndex = list.getMissingIndex();
    bool isFeedback = false;
    for (int index = list.getBegin(); index < list.getEnd(); ++index) {
        const ExamToken &token = (*m_source)[index];
        m_last = index;
        if (index == list.getItemIndexes().value(m_alternatives.size(), -1)) {
            const ExamLine &item = list.getItems()[m_alternatives.size()];
            m_parts.append({index, LineRole::Alternative, static_cast<int>(m_alternatives.size())});
            m_alternatives.append(item.getText());
            m_marks.append(item.getMark());
            if (!item.getFeedback().isEmpty())
                appendExplanationText(item.getText() + ": " + item.getFeedback(), false);
            isFeedback = false;
        } else if (isFeedback ||
                   ((token.hasType(Explanation) || token.isQuote()) && !m_alternatives.last().isEmpty())) {
            isFeedback = true;
            m_marks.last() = token.hasType(Explanation) ? std::max(m_marks.last(), token.getMark()) : m_marks.last();
            appendToExplanation(index);
        } else {
            appendToAlternative(index);
        }
    }
}

void ExamQuestion::appendToAlternative(int index)
{
    const ExamToken &token = (*m_source)[index];
    m_hasJoinedAlternative =
        m_hasJoinedAlternative || (!token.hasType(ExamLine::Type::Fence) && !m_alternatives.last().isEmpty());
    m_parts.append({index, LineRole::Alternative, static_cast<int>(m_alternatives.size()) - 1});
    // The mark of a wrapped alternative is at the end of its last line.
    const ExamLine continuation =
        ExamLine::parseUnletteredAlternative(token.hasType(ExamLine::Type::Text) ? token.getRawText() : QStringView());
    if (continuation.getMark() == ExamLine::Mark::Check && token.getStyle().isEmpty()) {
        m_marks.last() = ExamLine::Mark::Check;
        m_alternatives.last() += u'\n' + continuation.getText();
    } else {
        m_alternatives.last() += u'\n' + token.getContent();
    }
}

void ExamQuestion::appendToExplanation(int index)
{
    static const QRegularExpression quote(R"(^\s*+> ?)");
    const ExamToken &token = (*m_source)[index];
    m_parts.append({index, LineRole::Explanation});
    appendExplanationText(token.hasType(ExamLine::Type::Explanation) ? token.getText()
                                                                     : token.getContent().remove(quote),
                          token.followsBlankLine());
}

void ExamQuestion::appendExplanationText(const QString &text, bool startsParagraph)
{
    m_explanation += (startsParagraph ? "\n\n" : "\n") + text;
}

int ExamQuestion::readTrailer(int index, int end)
{
    using enum ExamLine::Type;
    const ExamToken &token = (*m_source)[index];
    const bool followsList = m_parts.last().index == index - 1 && m_parts.last().role == LineRole::Alternative;
    if (token.hasType(Answer) && m_acceptsKey) {
        const int next = readAnswer(index, end);
        m_last = next - 1;
        return next;
    }
    QString bareKey = followsList ? ParsedKey::parseBareLetter(token.getContent()) : QString();
    if (followsList && restatesAlternative(token))
        bareKey = getAlternativeLetter(token.getNumber()) + ") " + QString(token.getText()).remove("**");
    else if (followsList && bareKey.isEmpty() && token.getText().startsWith(u"> **"))
        bareKey = token.getText();
    if (!bareKey.isEmpty() && !(*m_source)[index + 1].hasType(Alternative) &&
        !parseKey(bareKey).getIndexes().isEmpty()) {
        m_bareKey = bareKey;
        m_bareKeyIndex = index;
    } else if (followsList && continuesLastAlternative(index)) {
        appendToAlternative(index);
    } else if (m_acceptsExplanation || token.hasType(Explanation) || token.isQuote()) {
        m_acceptsExplanation = m_acceptsExplanation || token.hasType(Explanation);
        appendToExplanation(index);
    }
    // A later answer line may belong to a question that was not recognized.
    if (token.getText().endsWith(u'?') || token.hasType(Number))
        m_acceptsKey = false;
    if (m_parts.last().index == index)
        m_last = index;
    return index + 1;
}

/** Whether the token at `index` is the rest of a wrapped line, instead of a new sentence. */
bool ExamQuestion::continuesLastAlternative(int index) const
{
    constexpr int MinWrappedLength = 60;
    const ExamToken &token = (*m_source)[index];
    const ExamToken &previous = (*m_source)[index - 1];
    if (token.followsBlankLine() || token.hasType(ExamLine::Type::Fence))
        return !token.followsBlankLine();
    return token.hasType(ExamLine::Type::Text) && !token.getText().contains(u"](http") &&
           token.getText().front().isLetterOrNumber() &&
           (m_hasJoinedAlternative || !token.getText().front().isUpper() ||
            (previous.getRawText().size() >= MinWrappedLength && !previous.getText().endsWith(u'.')));
}

int ExamQuestion::readAnswer(int index, int end)
{
    using enum ExamLine::Type;
    // "R: The right answer is: ..." has two labels.
    const auto stripLabel = [](const QString &text) {
        const ExamLine line(text);
        return line.getType() == Answer && !line.getText().isEmpty() ? line.getText() : text;
    };
    QString key = stripLabel((*m_source)[index].getText());
    // After the key, only another valid key is one.
    if (!m_keyTexts.isEmpty() && parseKey(key).getIndexes().isEmpty()) {
        appendToExplanation(index);
        return index + 1;
    }
    m_parts.append({index++, LineRole::Key});
    m_acceptsExplanation = true;
    if (const QString letters = readRestatedAlternatives(index, end, key.isEmpty()); !letters.isEmpty()) {
        key = key.isEmpty() ? letters : letters + ", " + key;
    } else if (const ExamToken &next = (*m_source)[index];
               key.isEmpty() && index < end && !next.hasType(Answer) && !next.hasType(Explanation) &&
               !next.hasType(Rule) && !(next.hasType(Alternative) && (*m_source)[index + 1].hasType(Alternative))) {
        // The line after a bare label is the key if it reads as one, else the explanation.
        const QString text = next.getContent().trimmed();
        if (m_alternatives.isEmpty() || text.size() <= 2 || !parseKey(text).getIndexes().isEmpty()) {
            key = text;
            m_parts.append({index++, LineRole::Key});
        }
    }
    if (!key.isEmpty())
        m_keyTexts.append(key);
    return index;
}

/** Consumes the alternatives that are copied after an answer label, and returns the letters of those that are the key.
 */
QString ExamQuestion::readRestatedAlternatives(int &index, int end, bool isOnlyKey)
{
    QStringList letters;
    QStringList markedLetters;
    int next = index;
    for (; next < end && (*m_source)[next].hasType(ExamLine::Type::Alternative); ++next) {
        const ExamToken &token = (*m_source)[next];
        if (!restatesAlternative(token) || token.getText() != m_alternatives[token.getNumber()] ||
            !token.getFeedback().isEmpty() || token.getRawText().contains(u'❌'))
            return {};
        letters.append(getAlternativeLetter(token.getNumber()));
        if (token.getMark() >= ExamLine::Mark::Emphasis)
            markedLetters.append(letters.last());
    }
    letters = markedLetters.isEmpty() ? letters : markedLetters;
    // Beside a key, the other alternatives may be listed as the wrong ones.
    if (letters.size() + (isOnlyKey ? 0 : 1) >= m_alternatives.size() ||
        (!isOnlyKey && (*m_source)[index].followsBlankLine()))
        return {};
    for (; index < next; ++index)
        m_parts.append({index, LineRole::Key});
    return letters.join(", ");
}

bool ExamQuestion::restatesAlternative(const ExamToken &token) const
{
    return token.hasType(ExamLine::Type::Alternative) && token.getNumber() >= 0 &&
           token.getNumber() < m_alternatives.size() &&
           AlternativeList::isRestatement(token, m_alternatives[token.getNumber()]);
}

void ExamQuestion::addListedKey(const QString &text, bool isGuess)
{
    m_keyTexts.append(text);
    m_hasPositionalKey = m_hasPositionalKey || isGuess;
}

void ExamQuestion::completeTrueFalse(bool hasInitials)
{
    static const QRegularExpression initial(R"(^\W*+([CE])\W*+$)");
    if (m_alternatives.size() == 1 && m_marks.first() == ExamLine::Mark::Check) {
        m_keyTexts.prepend(m_alternatives.takeFirst());
        m_marks.clear();
        for (Part &part : m_parts)
            part.role = part.role == LineRole::Alternative ? LineRole::Key : part.role;
    }
    if (!m_alternatives.isEmpty() || m_keyTexts.isEmpty())
        return;
    if (const QRegularExpressionMatch match = initial.match(m_keyTexts.first()); hasInitials && match.hasMatch())
        m_keyTexts.first() = match.captured(1) == u"C" ? "true" : "false";
    if (!ParsedKey::parseTruthValue(m_keyTexts.first()).has_value())
        return;
    for (const Alternative &word : TrueFalseKind::createAlternatives(true)) {
        m_alternatives.append(word.getText());
        m_marks.append(ExamLine::Mark::None);
    }
}

QList<ExamQuestion> ExamQuestion::splitVerdicts() const
{
    static const QRegularExpression verdict(
        R"(^(.+?[.!])\s++[-–—*(\s]*+(Verdadeir[oa]|Fals[oa]|True|False|Certo|Errado|(?<=\()[VF](?=\)))[*)]*+(?:[.:,]|\s[-–—]|$)\**(.*)$)",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression instruction(R"(verdadeir|\btrue\b|julgue|\bV\b.{1,6}\bF\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (m_alternatives.isEmpty() || hasExplicitKey() || !m_statement.contains(instruction))
        return {};
    QList<ExamQuestion> questions;
    for (const Part &part : m_parts) {
        if (part.alternative != questions.size())
            continue;
        const QRegularExpressionMatch match = verdict.match(m_alternatives[part.alternative]);
        if (!match.hasMatch())
            return {};
        ExamQuestion &question = questions.emplaceBack(*m_source, part.index, m_topic);
        question.m_context = m_context + "\n\n" + m_statement;
        question.m_statement = match.captured(1);
        question.m_keyTexts = {match.captured(2)};
        question.m_explanation = match.captured(3) + m_explanation;
        question.completeTrueFalse(false);
    }
    for (const Part &part : m_parts) {
        if (ExamQuestion &owner = questions[std::max(part.alternative, 0)]; part.index != owner.m_head)
            owner.m_parts.append({part.index, part.alternative < 0 ? part.role : LineRole::Statement});
    }
    return questions;
}

QList<int> ExamQuestion::findMarkedIndexes(ExamLine::Mark mark) const
{
    QList<int> indexes;
    for (int index = 0; index < m_marks.size() && index < Question::MaxAlternatives; ++index) {
        if (m_marks[index] == mark)
            indexes.append(index);
    }
    const bool isCommon =
        mark == ExamLine::Mark::Bullet ? !m_marks.contains(ExamLine::Mark::None) : indexes.size() == m_marks.size();
    return mark != ExamLine::Mark::Check && isCommon ? QList<int>() : indexes;
}

bool ExamQuestion::hasExplicitKey() const
{
    return !m_keyTexts.isEmpty() || m_marks.contains(ExamLine::Mark::Check);
}

ParsedKey ExamQuestion::parseKey(const QString &text) const
{
    return {text.left(4 * limits::StatementLength), m_alternatives, m_labels == AlternativeList::Labels::Numbers};
}

DraftQuestion ExamQuestion::createDraft(const QList<int> &key, const QString &remark, ExamLine::Mark keyMark) const
{
    static const QRegularExpression label(
        R"(^[*_]*+(?:Pergunta|Enunciado|Question|Pregunta|Quest[ãa]o|Q|P)[*_]*+:(?:\*\*|__)?\s*+)");
    const auto convert = [&](const QString &text) { return convertExamMarkdown(text, m_source->isMarkdown()); };
    DraftQuestion draft;
    draft.setStatement(convert(m_context) + "\n\n" + ExamLine::stripEmphasis(convert(m_statement).remove(label)));
    for (int index = 0; index < m_alternatives.size(); ++index) {
        QString text = m_alternatives[index];
        if (keyMark == ExamLine::Mark::Asterisk && key.contains(index))
            text.remove(u'*');
        draft.addAlternative(convert(text), key.contains(index));
    }
    draft.setTopic(convert(m_topic));
    draft.setExplanation(convert(remark + m_explanation));
    // Remote images in the explanation become links, so that they do not invalidate the question.
    if (draft.getExplanation().contains(u"](http"))
        draft.setExplanation(QString(draft.getExplanation()).replace("![", "["));
    return draft;
}

void ExamQuestion::markLines(BankBuilder &builder, const QList<int> &key, bool usesBareKey) const
{
    const auto mark = [&](int index, LineRole role) {
        builder.markLines((*m_source)[index].getLine(), (*m_source)[index].getLastLine(), role, getHead().getLine());
    };
    if (usesBareKey)
        mark(m_bareKeyIndex, LineRole::Key);
    // In reverse, so that a line with several parts gets the role of its first.
    for (const Part &part : m_parts | std::views::reverse) {
        const bool isMarked = part.role == LineRole::Alternative && key.contains(part.alternative) &&
                              m_marks[part.alternative] != ExamLine::Mark::None && m_keyTexts.isEmpty();
        mark(part.index, isMarked ? LineRole::RightAlternative : part.role);
    }
}

} // namespace duelo
