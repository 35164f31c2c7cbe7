#include "app/cli/bank_command.h"

#include "core/files/input_file.h"
#include "core/files/text/decoded_text.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/mapping/mapping_file.h"

namespace duelo {

void BankCommand::declareReadOptions(QCommandLineParser &parser)
{
    parser.addOption({"key-base", tr("The number that stands for the first alternative in a numeric key."), "0|1"});
    parser.addOption(
        {"key-text", tr("Each key is the text of the right answer, even if it looks like a number or a letter.")});
    parser.addOption({"first-is-right", tr("In a file with no key, the first alternative is the right one.")});
    parser.addOption({"encoding",
                      tr("The encoding of a text file, if the guess is wrong: %1.")
                          .arg(DecodedText::getSupportedEncodings().join(", ")),
                      tr("name")});
    parser.addOption(
        {"sheet", tr("The sheet of a workbook to read; by default, the first with questions."), tr("name")});
    parser.addOption({"mapping", tr("Applies the corrections in a mapping file that was saved from the import screen."),
                      tr("FILE")});
}

QuestionBank BankCommand::readBank(const QString &path, const QCommandLineParser &parser)
{
    ReadOptions options;
    try {
        if (parser.isSet("mapping"))
            options = MappingFile::parse(InputFile::read(parser.value("mapping")));
    } catch (const FileError &error) {
        return QuestionBank(
            {}, {}, {Problem::createError(0, "bad-mapping", parser.value("mapping") + ": " + error.getMessage())});
    }
    if (parser.isSet("key-base")) {
        const QString base = parser.value("key-base");
        if (base != "0" && base != "1")
            return QuestionBank({}, {}, {Problem::createError(0, "bad-option", tr("--key-base takes 0 or 1."))});
        options.setKeyBase(base.toInt());
    }
    if (parser.isSet("key-base") && parser.isSet("key-text"))
        return QuestionBank({}, {},
                            {Problem::createError(0, "bad-option", tr("Use either --key-base or --key-text."))});
    if (parser.isSet("key-base") || parser.isSet("key-text"))
        options.setKeyIsText(parser.isSet("key-text"));
    if (parser.isSet("first-is-right"))
        options.setFirstIsRight(true);
    if (parser.isSet("encoding"))
        options.setEncoding(parser.value("encoding"));
    if (parser.isSet("sheet"))
        options.setSheet(parser.value("sheet"));
    return BankReader::read(path, options);
}

void BankCommand::printProblems(QTextStream &stream, const QString &path, const QList<Problem> &problems)
{
    const QString error = tr("error");
    const QString warning = tr("warning");
    for (const Problem &problem : problems)
        stream << path << ':' << problem.getLine() << ": " << (problem.isError() ? error : warning) << ": "
               << problem.getMessage() << '\n';
}

ExitCode BankCommand::getExitCode(const QuestionBank &bank)
{
    if (bank.getQuestions().isEmpty())
        return ExitCode::Failed;
    return bank.countErrors() > 0 ? ExitCode::Partial : ExitCode::Success;
}

} // namespace duelo
