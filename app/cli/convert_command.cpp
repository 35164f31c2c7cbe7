#include "app/cli/convert_command.h"

#include "core/formats/questions/bank_writer.h"
#include "core/render/blocks/block_layout.h"
#include "core/render/pdf/printed_test.h"

#include <QFileInfo>

namespace duelo {

void ConvertCommand::declareOptions(QCommandLineParser &parser) const
{
    parser.addPositionalArgument(tr("IN"), tr("The question file, in any format that the game reads."));
    parser.addPositionalArgument(
        tr("OUT"), tr("The file to write. Its ending chooses the format: %1.").arg(listOutputExtensions()));
    parser.addOption({"force", tr("Replaces files that exist.")});
    declareReadOptions(parser);
}

bool ConvertCommand::needsFonts(const QCommandLineParser &parser) const
{
    const QString output = parser.positionalArguments().value(1);
    const WritableFormat *format = BankWriter::findFormat(output);
    return format ? format->embedsPictures() : output.endsWith(".pdf", Qt::CaseInsensitive);
}

ExitCode ConvertCommand::run(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 2)
        return reportFailure(tr("Name two files: duelo-cli convert IN OUT"));
    const QString input = parser.positionalArguments().first();
    const QString output = parser.positionalArguments().last();
    const WritableFormat *format = BankWriter::findFormat(output);
    if (!format && !needsFonts(parser))
        return reportFailure(tr("The ending of \"%1\" names no format that can be written. Use one of these: %2.")
                                 .arg(output, listOutputExtensions()));

    const QuestionBank bank = readBank(input, parser);
    QTextStream messages(stderr);
    printProblems(messages, input, bank.getProblems());
    messages.flush();
    if (bank.getDetection().isKeyAmbiguous())
        return reportFailure(
            tr("Nothing was written, since the keys are ambiguous. Add --key-base 0, --key-base 1 or --key-text."));
    if (bank.getQuestions().isEmpty())
        return ExitCode::Failed;
    if (std::ranges::contains(bank.getProblems(), "stale-mapping", &Problem::getCode))
        return reportFailure(tr(
            "Nothing was written, since the mapping is for another version of the file. Import the file in the game, and save the mapping again."));
    if (bank.countErrors() > 0 && QFileInfo(input) == QFileInfo(output))
        return reportFailure(
            tr("Nothing was written, since the questions left out would be lost. Choose another name for the output."));

    if (!format) {
        const PrintedTest test(QFileInfo(output).completeBaseName(), bank.getQuestions());
        if (test.isShuffled())
            printError(tr("The alternatives were shuffled, since the right one was mostly in the same place."));
        return write(test.createFiles(output), parser, getExitCode(bank));
    }
    const BankWriter writer(bank, *format, renderDiagramPng);
    printProblems(messages, input, writer.getProblems());
    messages.flush();
    if (writer.getQuestions().isEmpty())
        return ExitCode::Failed;
    return write(writer.createOutputFiles(output), parser,
                 writer.getQuestions().size() < bank.getQuestions().size() ? ExitCode::Partial : getExitCode(bank));
}

QString ConvertCommand::listOutputExtensions()
{
    QStringList extensions;
    for (const WritableFormat *format : getWritableFormats())
        extensions.append(u'.' + format->getExtensions().first() + " (" + format->getName() + u')');
    extensions.append(tr(".pdf (test and key)"));
    return extensions.join(", ");
}

ExitCode ConvertCommand::write(const OutputFiles &files, const QCommandLineParser &parser, ExitCode codeIfWritten)
{
    try {
        files.write(parser.isSet("force") ? Overwrite::Yes : Overwrite::No);
    } catch (const OverwriteConflict &conflict) {
        return reportFailure(conflict.getMessage() + u' ' +
                             tr("Nothing was written. Choose another name, or add --force."));
    }
    for (const QString &path : files.getPaths())
        getOutput() << path << '\n';
    return codeIfWritten;
}

} // namespace duelo
