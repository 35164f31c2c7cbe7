#include "core/formats/questions/aiken/aiken_format.h"

#include "core/files/text/line_counter.h"
#include "core/formats/questions/exam/exam_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** The letter of a line such as "B) text", or a null character. */
QChar parseAikenLetter(QStringView line)
{
    const bool hasLabel = line.size() > 2 && line[0] >= u'A' && line[0] <= u'Z' && (line[1] == u'.' || line[1] == u')');
    return hasLabel ? line[0] : QChar();
}

/** Whether `line` is an answer line with one letter, as in "ANSWER: B". */
bool isAikenAnswer(QStringView line)
{
    return line.startsWith(u"ANSWER:") && line.sliced(7).trimmed().size() == 1;
}

/** Whether `text` is exactly Aiken: each question is one line, alternatives lettered from A, and a valid answer. */
bool isStrictAiken(QStringView text)
{
    int alternativeCount = -1;
    while (!text.isEmpty()) {
        const QStringView line = takeLine(text).trimmed();
        if (line.isEmpty())
            continue;
        if (alternativeCount < 0 ? !isAikenAnswer(line) : parseAikenLetter(line).unicode() == u'A' + alternativeCount)
            ++alternativeCount;
        else if (isAikenAnswer(line) && line.back() >= u'A' && line.back().unicode() < u'A' + alternativeCount)
            alternativeCount = -1;
        else
            return false;
    }
    return alternativeCount < 0;
}

/** Parses `text`, for which isStrictAiken() is true. Unlike in a typed exam, every character of it is literal. */
void parseStrictAiken(QStringView text, BankBuilder &builder)
{
    DraftQuestion draft;
    QStringView statement;
    int questionLine = 0;
    int lineNumber = 0;
    for (QStringView remaining = text; !remaining.isEmpty();) {
        builder.reportProgress(text.size() - remaining.size(), text.size());
        const QStringView line = takeLine(remaining).trimmed();
        ++lineNumber;
        if (line.isEmpty())
            continue;
        if (statement.isNull()) {
            statement = line;
            questionLine = lineNumber;
            draft.setStatement(line.toString());
        } else if (isAikenAnswer(line)) {
            builder.markLines(lineNumber, lineNumber, LineRole::Key, questionLine);
            draft.setRightIndex(line.back().unicode() - u'A');
            builder.addImported(questionLine, std::exchange(draft, {}), {statement.begin(), line.end()});
            statement = {};
        } else {
            builder.markLines(lineNumber, lineNumber, LineRole::Alternative, questionLine);
            draft.addAlternative(line.sliced(2).toString());
        }
    }
}

} // namespace

FormatConfidence AikenFormat::detectFormat(const ParserInput &source) const
{
    static const QRegularExpression answerLine(R"(^\s*+(?:(?:correct )?answer|resposta(?: c[eo]r\w++)?|gabarito)\s*+:)",
                                               QRegularExpression::CaseInsensitiveOption);
    int letteredLineCount = 0;
    for (QStringView remaining = source.getPrefix(); !remaining.isEmpty();) {
        const QString start = takeLine(remaining).trimmed().left(24).toString();
        letteredLineCount += parseAikenLetter(start.toUpper()).isNull() ? 0 : 1;
        if (letteredLineCount > 1 && start.contains(answerLine))
            return FormatConfidence::Certain;
    }
    return FormatConfidence::NoMatch;
}

void AikenFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    if (source.getText().count(u"\nANSWER:") > limits::QuestionCount)
        throw FileError::createTooManyQuestions();
    // Any other text is a free-form exam that uses Aiken's answer lines.
    if (isStrictAiken(source.getText()) && !ExamReader(source.getPrefix()).hasExamMarkup())
        parseStrictAiken(source.getText(), builder);
    else
        ExamReader(source.getText(), builder.getOptions()).addTo(builder);
}

bool AikenFormat::canRepresent(const Question &question) const
{
    static const QRegularExpression reservedPrefix(R"(^(?:[A-Z][).]|ANSWER:))");
    const auto isProse = [](const QString &text) {
        return !text.contains(u'\n') || std::ranges::all_of(parseBlocks(text), [](const Block &block) {
            return block.getKind() == Block::Kind::Prose;
        });
    };
    return !question.getKind().isMultiSelect() && question.getPictures().isEmpty() &&
           !question.getStatement().contains(reservedPrefix) && isProse(question.getStatement()) &&
           std::ranges::all_of(question.getAlternatives(), isProse, &Alternative::getText);
}

QString AikenFormat::serialize(const Questions &questions) const
{
    const auto toSingleLine = [](QString text) { return text.replace(u'\n', u' ') + u'\n'; };
    QString text;
    for (const Question &question : questions) {
        FileError::throwIfInterrupted();
        text += toSingleLine(question.getStatement());
        for (qsizetype i = 0; i < question.getAlternatives().size(); ++i)
            text += getAlternativeLetter(i) + ". " + toSingleLine(question.getAlternatives()[i].getText());
        const auto right = std::ranges::find_if(question.getAlternatives(), &Alternative::isRight);
        text += "ANSWER: " + getAlternativeLetter(right - question.getAlternatives().begin()) + "\n\n";
    }
    return text;
}

} // namespace duelo
