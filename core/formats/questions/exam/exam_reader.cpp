#include "core/formats/questions/exam/exam_reader.h"

#include "core/formats/questions/exam/key_list.h"
#include "core/formats/questions/exam/key_resolver.h"
#include "core/formats/questions/exam/question_locator.h"

#include <QRegularExpression>

namespace duelo {

ExamReader::ExamReader(QStringView text, const ReadOptions &options) : m_source(text, options)
{
    const QuestionLocator locator(m_source);
    int gapBegin = 0;
    for (const QuestionSpan &span : locator.getSpans()) {
        options.throwIfCancelled();
        readGap(gapBegin, span.getHead());
        startQuestion(span.getHead());
        m_questions.last().readAlternatives(span.getList());
        m_state = State::Trailer;
        gapBegin = span.getList().getEnd();
    }
    readGap(gapBegin, m_source.getSize());
    completeTrueFalseQuestions(text);
}

qsizetype ExamReader::countChoiceQuestions() const
{
    return std::ranges::count_if(m_questions,
                                 [](const ExamQuestion &question) { return question.getAlternatives().size() > 1; });
}

bool ExamReader::hasExamMarkup() const
{
    qsizetype markedUpCount = 0;
    for (const ExamQuestion &question : m_questions) {
        if (question.getAlternatives().size() < 2)
            continue;
        if (question.getRawText().count(u"\n```") > 1)
            return true;
        const bool isChecked = question.getKeyTexts().isEmpty() && question.hasExplicitKey();
        // An Aiken statement may start with "# ", but has no blank line after it.
        const bool hasHeading = question.getHead().getHeadingLevel() > 0 && question.getRawText().contains(u"\n\n");
        markedUpCount += question.getNumber() >= 0 || hasHeading || isChecked ? 1 : 0;
    }
    return 2 * markedUpCount > countChoiceQuestions();
}

void ExamReader::addTo(BankBuilder &builder) const
{
    for (const auto &[firstLine, lastLine] : m_source.getMarkupRanges())
        builder.markLines(firstLine, lastLine, LineRole::Markup);
    for (const auto &[index, role] : m_sharedRoles)
        builder.markLines(m_source[index].getLine(), m_source[index].getLastLine(), role);
    const KeyResolver resolver(m_questions);
    builder.getDetection().setHasNoKeys(resolver.hasNoKeys());
    for (qsizetype i = 0; i < m_questions.size(); ++i) {
        builder.reportProgress(m_questions.size() + i, 2 * m_questions.size());
        resolver.addTo(m_questions[i], builder);
    }
}

/** Reads the tokens between the alternatives of one question and the head of the next, at `end`. */
void ExamReader::readGap(int begin, int end)
{
    int index = begin;
    while (index < end && !startsKeyList(index))
        index = readGapToken(index, end);
    // One key list extends over all the entries of the gap.
    if (index < end)
        index = readKeyList(index, end);
    while (index < end)
        index = readGapToken(index, end);
}

/** Returns the index of the next token to read. */
int ExamReader::readGapToken(int index, int end)
{
    using enum ExamLine::Type;
    const ExamToken &token = m_source[index];
    const ExamToken &next = m_source[index + 1];
    const bool isInQuestion = m_state == State::Statement || m_state == State::Trailer;
    if (token.hasType(Answer) && readKeyRow(index))
        return index + 1;
    if (startsQuestionWithoutList(index, end)) {
        startQuestion(index);
        m_state = State::Statement;
        return index + 1;
    }
    m_lastItemIndex = token.hasType(Number) ? index : m_lastItemIndex;
    if (index + 1 < end && parseSharedTextReference(index)) {
        m_state = State::SharedText;
    } else if (m_state == State::SharedText) {
        m_sharedText.end = index + 1;
    } else if (token.hasType(Rule)) {
        if (!next.hasType(Answer) && !next.hasType(Explanation))
            m_state = State::Outside;
    } else if ((token.hasType(Heading) || token.hasType(Number)) && token.getHeadingLevel() > 0) {
        const int questionLevel = isInQuestion ? m_questions.last().getHead().getHeadingLevel() : 0;
        if ((questionLevel > 0 && token.getHeadingLevel() > questionLevel && index + 1 < end) ||
            precedesAnswer(index, end)) {
            m_questions.last().appendToExplanation(index);
        } else {
            m_topicIndex = index;
            m_state = State::Outside;
        }
    } else if (m_state == State::Statement && !token.hasType(Answer) && !token.hasType(Explanation)) {
        m_questions.last().appendToStatement(index);
    } else if (isInQuestion) {
        m_state = State::Trailer;
        return m_questions.last().readTrailer(index, end);
    }
    return index + 1;
}

/** Reads an answer line such as "Gabarito: B, A, C" if it has one letter for each question, and none has a key yet. */
bool ExamReader::readKeyRow(int index)
{
    static const QRegularExpression row(R"(^[A-Ja-j](?:[-,;\s]++[A-Ja-j])++\.?$)");
    static const QRegularExpression separator(R"(\W++)");
    const QString &text = m_source[index].getText();
    const QStringList letters = text.contains(row) ? text.split(separator, Qt::SkipEmptyParts) : QStringList();
    const std::span questions = std::span(m_questions).subspan(m_firstUnlistedIndex);
    if (letters.isEmpty() || std::cmp_not_equal(letters.size(), questions.size()) ||
        std::ranges::any_of(questions, &ExamQuestion::hasExplicitKey))
        return false;
    // In ascending order, the letters may also be several right answers of the last question.
    const bool isAmbiguous = std::ranges::adjacent_find(letters, std::greater_equal()) == letters.end();
    for (qsizetype i = 0; i < letters.size() && !isAmbiguous; ++i)
        questions[i].addListedKey(letters[i], true);
    if (!isAmbiguous)
        m_sharedRoles.append({index, LineRole::Key});
    m_firstUnlistedIndex = m_questions.size();
    return true;
}

/** Whether the heading at `index` is a subtitle between the alternatives of the current question and its answer line.
 */
bool ExamReader::precedesAnswer(int index, int end) const
{
    constexpr int MaxDistance = 20;
    if (m_state != State::Trailer || m_questions.last().hasExplicitKey())
        return false;
    for (int next = index; next < std::min(end, index + MaxDistance); ++next) {
        const ExamToken &token = m_source[next];
        if (token.hasType(ExamLine::Type::Answer))
            return !m_questions.last().parseKey(token.getText()).getLabelIndexes().isEmpty();
        if (token.isPrompt() || token.hasType(ExamLine::Type::Number) || token.hasType(ExamLine::Type::Alternative))
            break;
    }
    return false;
}

bool ExamReader::startsKeyList(int index) const
{
    const ExamToken &token = m_source[index];
    if (m_questions.isEmpty() || (!KeyList::isTitle(m_source, index) &&
                                  (m_state == State::Statement || !KeyList::isUntitledStart(m_source, index))))
        return false;
    // The alternatives of a matching question look like a key list.
    return !token.hasType(ExamLine::Type::Answer) ||
           m_questions.last().parseKey(token.getText()).getIndexes().isEmpty();
}

/** Reads the key list at `begin`, which ends at `end` or at a heading after its last entry. Returns its end. */
int ExamReader::readKeyList(int begin, int end)
{
    static const QRegularExpression digit("\\d");
    int listEnd = end;
    for (int index = end - 1; index > begin; --index) {
        const ExamToken &token = m_source[index];
        if (token.hasType(ExamLine::Type::Heading))
            listEnd = index;
        else if (token.hasType(ExamLine::Type::Number) || token.getText().left(12).contains(digit))
            break;
    }
    const std::span questions = std::span(m_questions).subspan(m_firstUnlistedIndex);
    const QList<int> keyTokens = KeyList(m_source, begin, listEnd).assignKeys(questions);
    for (const int index : keyTokens)
        m_sharedRoles.append({index, LineRole::Key});
    if (!keyTokens.isEmpty() || KeyList::isTitle(m_source, begin))
        m_firstUnlistedIndex = m_questions.size();
    m_state = State::Outside;
    return listEnd;
}

/** Whether the token at `index` is a question number in the exam's sequence, instead of an item of a list. */
bool ExamReader::startsQuestionWithoutList(int index, int nextHead) const
{
    using enum ExamLine::Type;
    static const QRegularExpression trueFalseTitle(R"(verdadeir|\btrue\b|julgue|\bV\W.{0,4}F\b)",
                                                   QRegularExpression::CaseInsensitiveOption);
    const ExamToken &token = m_source[index];
    if (!token.hasType(Number))
        return false;
    const ExamToken &previous = m_questions.isEmpty() ? m_source[-1] : m_questions.last().getHead();
    const ExamToken &next = m_source[nextHead];
    const ExamToken &lastItem = m_source[m_lastItemIndex];
    const bool hasBody =
        index + 1 < nextHead && !m_source[index + 1].hasType(Number) && !m_source[index + 1].hasType(Heading);
    if (token.hasKeyword() || token.getHeadingLevel() > 0)
        return (token.isPrompt() || hasBody || token.getHeadingLevel() == 0) &&
               (token.hasSameNumbering(previous) || token.hasSameNumbering(next) ||
                (token.hasKeyword() && !next.hasType(Number)));
    if (token.hasSameNumbering(lastItem) && token.getNumber() == lastItem.getNumber() + 1 &&
        !m_source[index + 1].hasType(Answer))
        return false;
    const bool precedesNext = token.hasSameNumbering(next) && token.getNumber() < next.getNumber();
    if (token.hasSameNumbering(previous) && token.getNumber() == previous.getNumber() + 1)
        return precedesNext || !token.hasSameNumbering(next) || next.getNumber() <= previous.getNumber();
    if (m_source[index + 1].hasType(Answer) && m_state != State::Statement)
        return true;
    return m_state == State::Outside &&
           ((precedesNext && !previous.hasType(Number)) || token.getText().endsWith(u'?') ||
            m_source[index - 1].getText().contains(trueFalseTitle) ||
            (m_questions.isEmpty() && nextHead == m_source.getSize()));
}

/** Starts a shared text if the token at `index` refers to following questions, as in "para as questões 2 a 4". */
bool ExamReader::parseSharedTextReference(int index)
{
    static const QRegularExpression reference(
        R"((?:quest(?:[õo]es|ions)|perguntas|preguntas|itens)\s(?:de\s)?(?:n\S{1,6}\s)?(\d++)(?:(?:,\s?\d++)*+\s?(?:[-–,&]|e|a|à|até|and|to|through|y)\s?(\d++)))"
        R"(|(?:next|following|pr[óo]xim[ao]s)\s(\w++)\s(?:quest|pergunt|itens)|(\w++)\s(?:pr[óo]xim[ao]s\s(?:quest|pergunt|itens)|quest[õo]es\s(?:seguintes|a seguir)))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList countWords{"two", "duas", "three", "três", "four", "quatro", "five", "cinco"};
    const ExamToken &token = m_source[index];
    if (!token.hasType(ExamLine::Type::Text) && !token.hasType(ExamLine::Type::Heading))
        return false;
    const QRegularExpressionMatch match = reference.match(token.getText().left(300));
    const QString countWord = (match.captured(3) + match.captured(4)).toLower();
    const int firstNumber = match.hasCaptured(1) ? match.captured(1).toInt() : -1;
    const int questionCount = firstNumber >= 0                 ? match.captured(2).toInt() - firstNumber + 1
                              : countWords.contains(countWord) ? static_cast<int>(countWords.indexOf(countWord)) / 2 + 2
                                                               : countWord.toInt();
    const int previousNumber = m_questions.isEmpty() ? 0 : m_questions.last().getNumber();
    if (questionCount < 2 || (firstNumber >= 0 && firstNumber != previousNumber + 1))
        return false;
    // The text may precede its reference, in the same section.
    int begin = index;
    while (m_state == State::Outside && !token.hasType(ExamLine::Type::Heading) &&
           m_source[begin - 1].hasType(ExamLine::Type::Fence))
        --begin;
    m_sharedText = {begin, index + 1, firstNumber, questionCount};
    return true;
}

void ExamReader::startQuestion(int head)
{
    if (m_questions.size() > limits::QuestionCount)
        throw FileError::createTooManyQuestions();
    if (m_topicIndex >= 0)
        m_sharedRoles.append({m_topicIndex, LineRole::Topic});
    m_lastItemIndex = -1;
    ExamQuestion &question = m_questions.emplaceBack(m_source, head, m_source[m_topicIndex].getText());
    if (m_sharedText.questionCount <= 0 ||
        (m_sharedText.firstNumber >= 0 && question.getNumber() != m_sharedText.firstNumber)) {
        m_sharedText = {};
        return;
    }
    if (m_sharedText.firstNumber >= 0)
        ++m_sharedText.firstNumber;
    --m_sharedText.questionCount;
    question.prependContext(m_sharedText.begin, m_sharedText.end);
    for (int index = m_sharedText.begin; m_state == State::SharedText && index < m_sharedText.end; ++index)
        m_sharedRoles.append({index, LineRole::Statement});
}

void ExamReader::completeTrueFalseQuestions(QStringView text)
{
    // The keys C and E mean "certo" and "errado" only if the exam says so and no other letter is a key.
    const auto hasOtherLetter = [](const ExamQuestion &question) {
        const QString letter = ParsedKey::parseBareLetter(question.getKeyTexts().value(0));
        return question.getAlternatives().isEmpty() && !letter.isEmpty() && letter != u"C" && letter != u"E";
    };
    const bool hasInitials =
        (text.contains(u"julgue", Qt::CaseInsensitive) ||
         (text.contains(u"certo", Qt::CaseInsensitive) && text.contains(u"errado", Qt::CaseInsensitive))) &&
        std::ranges::none_of(m_questions, hasOtherLetter);
    for (ExamQuestion &question : std::exchange(m_questions, {})) {
        question.completeTrueFalse(hasInitials);
        if (const QList<ExamQuestion> items = question.splitVerdicts(); items.isEmpty())
            m_questions.append(std::move(question));
        else
            m_questions += items;
    }
}

} // namespace duelo
