#include "core/formats/questions/moodle/gift_format.h"

#include "core/files/text/line_counter.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/moodle/moodle_question.h"
#include "core/formats/questions/moodle/moodle_writers.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

constexpr QStringView GiftSpecialCharacters = u"~=#{}:\\";
constexpr QStringView GiftCategoryPrefix = u"$CATEGORY:";

/** The offset of the first unescaped `token` at or after `from`, or the size of `text`. */
qsizetype findUnescaped(QStringView text, QStringView token, qsizetype from = 0)
{
    for (qsizetype i = from; i < text.size(); ++i) {
        if (text[i] == u'\\')
            ++i;
        else if (text[i] == token.front() && text.sliced(i).startsWith(token))
            return i;
    }
    return text.size();
}

/** The offset of the brace that opens the answer list, or the size of `text`. Other braces are statement text. */
qsizetype findAnswerList(QStringView text)
{
    qsizetype open = findUnescaped(text, u"{");
    for (; open < text.size(); open = findUnescaped(text, u"{", open + 1)) {
        const auto *first = std::find_if_not(text.begin() + open + 1, text.end(), [](QChar c) { return c.isSpace(); });
        if (first != text.end() && (*first == u'=' || *first == u'~'))
            break;
    }
    return open;
}

QString unescapeGift(QStringView text)
{
    QString result;
    result.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'\\' && i + 1 < text.size() &&
            (text[i + 1] == u'n' || GiftSpecialCharacters.contains(text[i + 1])))
            result += text[++i] == u'n' ? u'\n' : text[i];
        else
            result += text[i];
    }
    return result;
}

/** Removes a markup prefix such as "[html]" from `text` and returns its name, or `defaultMarkup` if there is none. */
QStringView takeMarkupName(QStringView &text, QStringView defaultMarkup)
{
    text = text.trimmed();
    for (const QStringView name :
         {QStringView(u"[html]"), QStringView(u"[plain]"), QStringView(u"[markdown]"), QStringView(u"[moodle]")}) {
        if (text.startsWith(name)) {
            text = text.sliced(name.size());
            return name.sliced(1, name.size() - 2);
        }
    }
    return defaultMarkup;
}

/** Splits `list` into answers, each with its "=" or "~". With one answer per line, a mid-line "=" is text. */
QList<QStringView> splitAnswers(QStringView list)
{
    int answerLineCount = 0;
    for (QStringView remaining = list; !remaining.isEmpty();) {
        const QStringView line = takeLine(remaining).trimmed();
        answerLineCount += line.startsWith(u'=') || line.startsWith(u'~') ? 1 : 0;
    }
    // With few lines, "~a =b" may still be two answers; "a = b" and "a == b" are text.
    static const QRegularExpression inlineAnswerMarker(R"([^\s=\\][ \t]+=[^\s=])");
    const bool hasOneAnswerPerLine = answerLineCount >= Question::MinAlternatives ||
                                     (answerLineCount > 1 && !list.toString().contains(inlineAnswerMarker));
    QList<QStringView> answers;
    qsizetype start = 0;
    bool isAtLineStart = false;
    for (qsizetype i = 1; i < list.size() && answers.size() <= Question::MaxAlternatives; ++i) {
        const QChar c = list[i];
        if (c == u'\\') {
            ++i;
        } else if (c == u'=' && i == start + 1 && list[start] == u'~') {
            continue; // "~=" is a single marker.
        } else if (c == u'~' || (c == u'=' && (isAtLineStart || !hasOneAnswerPerLine))) {
            answers.append(list.sliced(start, i - start));
            start = i;
        }
        isAtLineStart = c == u'\n' || (isAtLineStart && c.isSpace());
    }
    answers.append(list.sliced(start));
    return answers;
}

void addGiftAnswer(QStringView answer, QStringView defaultMarkup, MoodleQuestion &question)
{
    if (answer.startsWith(u"~=") && answer.trimmed().size() > 2 && answer[2] != u'=' && !answer[2].isSpace())
        answer = answer.sliced(1);
    double weight = answer.startsWith(u'=') ? 100 : 0;
    answer = answer.sliced(1).trimmed();
    if (const qsizetype end = answer.startsWith(u'%') ? answer.left(16).indexOf(u'%', 1) : -1; end > 0) {
        bool isNumber = false;
        if (const double number = answer.sliced(1, end - 1).toString().replace(u',', u'.').toDouble(&isNumber);
            isNumber) {
            weight = number;
            answer = answer.sliced(end + 1);
        }
    }
    const qsizetype hash = findUnescaped(answer, u"#");
    QStringView text = answer.first(hash);
    QStringView feedback = answer.mid(hash + 1);
    const QStringView markup = takeMarkupName(text, defaultMarkup);
    const QStringView feedbackMarkup = takeMarkupName(feedback, defaultMarkup);
    question.addAnswer(unescapeGift(text), markup, weight, unescapeGift(feedback), feedbackMarkup);
}

/** Parses a question that ends in {T} or {FALSE#wrong#right####general}; returns false for any other. */
bool readTrueOrFalse(QStringView text, QStringView markup, MoodleQuestion &question)
{
    static const QRegularExpression trueOrFalsePattern(
        R"((?<!\\)\{\s*+(?:(T|TRUE|V|VERDADEIRO)|F|FALSE|FALSO)\s*+(#(?:\\.|[^{}\\])*+)?\}[\s.]*+\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = trueOrFalsePattern.match(text.toString());
    if (!match.hasMatch())
        return false;
    question.setStatement(unescapeGift(text.first(match.capturedStart())), markup);
    const QStringView feedbackText = match.capturedView(2);
    const qsizetype generalFeedbackOffset = findUnescaped(feedbackText, u"####");
    QStringView rightFeedback = feedbackText.first(generalFeedbackOffset).mid(findUnescaped(feedbackText, u"#", 1) + 1);
    if (rightFeedback.trimmed().isEmpty())
        rightFeedback =
            feedbackText.first(std::min(generalFeedbackOffset, findUnescaped(feedbackText, u"#", 1))).mid(1);
    const QStringView rightFeedbackMarkup = takeMarkupName(rightFeedback, markup);
    question.addAnswer("true", {}, match.hasCaptured(1) ? 100 : 0, unescapeGift(rightFeedback), rightFeedbackMarkup);
    question.addAnswer("false", {}, match.hasCaptured(1) ? 0 : 100, unescapeGift(rightFeedback), rightFeedbackMarkup);
    question.localizeTrueOrFalse();
    QStringView feedback = feedbackText.mid(generalFeedbackOffset + 4);
    const QStringView feedbackMarkup = takeMarkupName(feedback, markup);
    question.setFeedback(unescapeGift(feedback), feedbackMarkup);
    return true;
}

/** Whether `line` ends a true-or-false, numeric or essay question. */
bool endsNonChoiceQuestion(QStringView line)
{
    static const QRegularExpression ending(R"((?<!\\)\{\s*(?:(?:T|F|TRUE|FALSE)\s*)?(?:#(?:\\.|[^{}\\])*+)?\}$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return line.endsWith(u'}') && !line.endsWith(u"{}") &&
           line.right(limits::AlternativeLength).toString().contains(ending);
}

/** Splits GIFT text into category lines and questions, each starting at its first non-comment line. */
class GiftSplitter {
public:
    explicit GiftSplitter(QStringView text)
    {
        while (!text.isEmpty())
            parseLine((m_state == State::Answers ? takeLine(text) : takeLineOrFence(text)).trimmed());
        closeBlock();
    }

    const QList<QStringView> &getBlocks() const { return m_blocks; }

private:
    enum class State { Statement, Answers, AfterAnswers };

    void parseLine(QStringView line)
    {
        if (line.startsWith(u"//"))
            return;
        if (line.isEmpty()) {
            m_followsBlankLine = true;
            return;
        }
        const bool continuesList = m_state == State::Answers && QStringView(u"=~#}").contains(line.front());
        const bool startsList = m_state == State::Statement && line.startsWith(u'{');
        const bool isCategory = line.startsWith(GiftCategoryPrefix);
        if ((m_followsBlankLine && !continuesList && !startsList) || isCategory || line.startsWith(u"::"))
            closeBlock();
        m_followsBlankLine = false;
        if (m_state == State::AfterAnswers && findUnescaped(line, u"{") < line.size()) {
            // No blank line separates the questions: the lines after the previous answer list start the new one.
            const QChar *const next = m_suffixStart;
            m_end = m_listEnd;
            closeBlock();
            m_start = next;
        }
        m_start = m_start ? m_start : line.begin();
        m_end = line.end();
        updateState(line);
        if (isCategory || (m_state == State::Statement && endsNonChoiceQuestion(line))) {
            m_categoryCount += isCategory ? 1 : 0;
            closeBlock();
        }
    }

    void updateState(QStringView line)
    {
        if (m_state == State::AfterAnswers) {
            m_suffixStart = m_suffixStart ? m_suffixStart : line.begin();
            return;
        }
        qsizetype from = 0;
        if (m_state == State::Statement) {
            const bool followsOpenBrace = std::exchange(m_endsInBrace, line.endsWith(u'{'));
            from = followsOpenBrace && (line.front() == u'=' || line.front() == u'~') ? 0 : findAnswerList(line);
            m_state = from < line.size() ? State::Answers : State::Statement;
        }
        if (m_state == State::Answers && findUnescaped(line, u"}", from) < line.size()) {
            m_state = State::AfterAnswers;
            m_listEnd = line.end();
        }
    }

    void closeBlock()
    {
        if (m_start)
            m_blocks.append(QStringView(m_start, m_end));
        if (m_blocks.size() - std::min(m_categoryCount, limits::QuestionCount) > limits::RowCount)
            throw FileError::createTooManyQuestions();
        m_start = m_suffixStart = nullptr;
        m_state = State::Statement;
        m_endsInBrace = false;
    }

    QList<QStringView> m_blocks;
    State m_state = State::Statement;
    const QChar *m_start = nullptr;
    const QChar *m_end = nullptr;
    const QChar *m_listEnd = nullptr;
    const QChar *m_suffixStart = nullptr;
    bool m_followsBlankLine = false;
    bool m_endsInBrace = false;
    int m_categoryCount = 0;
};

QString stripGiftComments(QStringView block)
{
    QString text;
    while (!block.isEmpty()) {
        if (const QStringView line = takeLineOrFence(block); !line.trimmed().startsWith(u"//"))
            text.append(line).append(u'\n');
    }
    return text;
}

void markGiftComments(QStringView text, BankBuilder &builder)
{
    for (int line = 1; !text.isEmpty(); ++line) {
        if (takeLine(text).trimmed().startsWith(u"//"))
            builder.markLines(line, line, LineRole::Markup);
    }
}

} // namespace

FormatConfidence GiftFormat::detectFormat(const ParserInput &source) const
{
    const QString text = stripGiftComments(source.getPrefix());
    const qsizetype open = findAnswerList(text);

    static const QRegularExpression signature(R"(^\s*(::.*::|\$CATEGORY:)|\{(T|F|TRUE|FALSE)[#}])",
                                              QRegularExpression::MultilineOption);
    return open < text.size() || text.left(limits::StatementLength).contains(signature) ? FormatConfidence::Certain
                                                                                        : FormatConfidence::NoMatch;
}

void GiftFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    LineCounter lines(source.getText());
    QString topic;
    markGiftComments(source.getText(), builder);
    const GiftSplitter splitter(source.getText());
    for (const QStringView block : splitter.getBlocks()) {
        builder.reportProgress(block.begin() - source.getText().begin(), source.getText().size());
        const int line = lines.getLineNumber(block);
        if (block.startsWith(GiftCategoryPrefix)) {
            topic = MoodleQuestion::toTopic(block.sliced(GiftCategoryPrefix.size()));
            builder.markLines(line, line, LineRole::Topic);
        } else {
            builder.markRecord(line, block);
            readQuestion(block, line, topic, builder);
        }
    }
}

void GiftFormat::readQuestion(QStringView rawText, int line, const QString &topic, BankBuilder &builder)
{
    const QString uncommentedText = stripGiftComments(rawText);
    QStringView text = uncommentedText;
    QStringView title;
    if (const qsizetype end = findUnescaped(text, u"::", 2); text.startsWith(u"::") && end < findAnswerList(text)) {
        title = text.sliced(2, end - 2);
        text = text.sliced(end + 2);
    }
    const QStringView markup = takeMarkupName(text, u"moodle");
    const qsizetype open = findAnswerList(text);
    MoodleQuestion question;
    if (open == text.size() && readTrueOrFalse(text, markup, question))
        return question.addTo(builder, line, topic, rawText);
    if (open == text.size() && !builder.hasStarted() && title.isNull() && !text.contains(u'{'))
        return builder.skipLine(line, rawText);
    if (open == text.size())
        return builder.rejectUnsupportedType(line, {}, rawText);
    const qsizetype close = findUnescaped(text, u"}", open);
    const QStringView suffix = text.mid(close + 1);
    if (close == text.size() || findUnescaped(suffix, u"}") < suffix.size())
        return builder.rejectQuestion(
            line, "bad-syntax",
            tr("The answers need one { before them and one } after. Write any other brace as \\{ or \\}."), rawText);

    const QStringView list = text.sliced(open + 1, close - open - 1).trimmed();
    const qsizetype generalFeedbackOffset = findUnescaped(list, u"####");
    if (findUnescaped(list, u"~") >= generalFeedbackOffset)
        return builder.rejectUnsupportedType(line, {}, rawText);

    // Text after the answers makes a missing-word question. If the statement is empty, Moodle uses the title.
    const QString statement =
        unescapeGift(text.first(open)) + (suffix.isEmpty() ? QString() : "_____" + unescapeGift(suffix));
    question.setStatement(statement.isEmpty() ? unescapeGift(title) : statement, markup);
    bool allWeighted = true;
    for (const QStringView answer : splitAnswers(list.first(generalFeedbackOffset))) {
        addGiftAnswer(answer, markup, question);
        allWeighted = allWeighted && (answer.startsWith(u"~%100%") || answer.startsWith(u"~%-100%"));
    }
    question.setMultiSelect(allWeighted);
    QStringView feedback = list.mid(generalFeedbackOffset + 4);
    const QStringView feedbackMarkup = takeMarkupName(feedback, markup);
    question.setFeedback(unescapeGift(feedback), feedbackMarkup);
    question.addTo(builder, line, topic, rawText);
}

QString GiftFormat::serialize(const Questions &questions) const
{
    return toGift(questions);
}

} // namespace duelo
