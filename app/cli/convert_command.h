#pragma once

#include "app/cli/bank_command.h"
#include "core/files/output_files.h"

namespace duelo {

/** `duelo-cli convert IN OUT`: converts a question file to another format or to a printable test. */
class ConvertCommand : public BankCommand {
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)

public:
    /** "convert". */
    QString getName() const override { return "convert"; }

    /** The summary in the command list. */
    QString getSummary() const override
    {
        return tr("Writes a question file in another format, or as a printable test.");
    }

    /** Declares IN, OUT, the overwrite flag and the read options. */
    void declareOptions(QCommandLineParser &parser) const override;

    /** Prints the path of each written file. */
    ExitCode run(const QCommandLineParser &parser) override;

    /** True for a PDF, and for a format that embeds rendered diagrams. */
    bool needsFonts(const QCommandLineParser &parser) const override;

private:
    static QString listOutputExtensions();
    static ExitCode write(const OutputFiles &files, const QCommandLineParser &parser, ExitCode codeIfWritten);
};

} // namespace duelo
