#include "app/cli/check_command.h"

#include "core/formats/questions/format_list.h"

#include <QStringBuilder>

#include <algorithm>

namespace duelo {
namespace {

/** Escapes `text` for a JSON string. The report is streamed: QJsonDocument takes several times a bank's memory. */
QString escapeJson(const QString &text)
{
    const auto needsEscape = [](QChar c) { return c.unicode() < 0x20 || c == u'"' || c == u'\\'; };
    if (std::none_of(text.begin(), text.end(), needsEscape))
        return text;
    QString escaped;
    for (const QChar c : text) {
        if (c == u'\n')
            escaped += QLatin1String("\\n");
        else if (c.unicode() < 0x20)
            escaped += QString::asprintf("\\u%04x", c.unicode());
        else if (needsEscape(c))
            escaped.append(u'\\').append(c);
        else
            escaped += c;
    }
    return escaped;
}

QString quoteJson(const QString &text)
{
    return u'"' % escapeJson(text) % u'"';
}

void appendQuestion(QString &json, const Question &question, int line)
{
    using namespace Qt::StringLiterals;
    json += uR"(  {"line": )"_s % QString::number(line) % uR"(, "statement": ")"_s %
            escapeJson(question.getStatement()) % uR"(", "alternatives": [)"_s;
    for (const Alternative &alternative : question.getAlternatives())
        json += uR"({"text": ")"_s % escapeJson(alternative.getText()) %
                (alternative.isRight() ? uR"(", "correct": true}, )"_s : uR"(", "correct": false}, )"_s);
    json.chop(2);
    json += uR"(], "topic": ")"_s % escapeJson(question.getTopic()) % uR"(", "explanation": ")"_s %
            escapeJson(question.getExplanation()) % uR"(", "kind": ")"_s % question.getKind().getId() %
            uR"(", "keepsOrder": )"_s % (question.isOrderPreserved() ? u"true"_s : u"false"_s) % uR"(, "level": )"_s %
            QString::number(question.getLevel()) % uR"(, "language": ")"_s % escapeJson(question.getLanguage()) %
            u"\"}"_s;
}

} // namespace

void CheckCommand::declareOptions(QCommandLineParser &parser) const
{
    parser.addPositionalArgument(tr("FILE"), tr("The question file, in any format that the game reads."));
    parser.addOption({"json", tr("Prints the questions and the problems as JSON.")});
    declareReadOptions(parser);
}

ExitCode CheckCommand::run(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 1)
        return reportFailure(tr("Name one file: duelo-cli check FILE"));
    const QString path = parser.positionalArguments().first();
    const QuestionBank bank = readBank(path, parser);
    if (parser.isSet("json"))
        printJson(bank);
    else
        printReport(path, bank);
    return getExitCode(bank);
}

void CheckCommand::printReport(const QString &path, const QuestionBank &bank)
{
    printProblems(getOutput(), path, bank.getProblems());
    getOutput() << tr("%n questions", nullptr, static_cast<int>(bank.getQuestions().size())) << ", "
                << tr("%n errors", nullptr, bank.countErrors()) << ", "
                << tr("%n warnings", nullptr, bank.countWarnings());
    if (const QuestionFormat *format = findQuestionFormat(bank.getDetection().getFormatId()))
        getOutput() << " (" << format->getName() << ", " << bank.getDetection().getEncoding() << ')';
    getOutput() << '\n';
}

void CheckCommand::printJson(const QuestionBank &bank)
{
    QTextStream &json = getOutput();
    json << R"({"format": )" << quoteJson(bank.getDetection().getFormatId()) << R"(, "encoding": )"
         << quoteJson(bank.getDetection().getEncoding()) << ",\n \"questions\": [";
    QString text; // Reused for every question, to avoid allocations.
    for (qsizetype i = 0; i < bank.getQuestions().size(); ++i) {
        text.resize(0);
        text += QLatin1String(i > 0 ? ",\n" : "\n");
        appendQuestion(text, bank.getQuestions()[i], bank.getLineNumber(i));
        json << text;
    }
    json << "],\n \"problems\": [";
    const char *separator = "\n";
    for (const Problem &problem : bank.getProblems()) {
        json << std::exchange(separator, ",\n") << R"(  {"line": )" << problem.getLine() << R"(, "severity": )"
             << (problem.isError() ? R"("error")" : R"("warning")") << R"(, "code": )" << quoteJson(problem.getCode())
             << R"(, "message": )" << quoteJson(problem.getMessage()) << '}';
    }
    json << "]}\n";
}

} // namespace duelo
