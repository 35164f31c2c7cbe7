#pragma once

#include "app/cli/bank_command.h"

namespace duelo {

/** `duelo-cli check FILE`: reads a question file and prints a text or JSON report. */
class CheckCommand : public BankCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    /** "check". */
    QString getName() const override { return "check"; }

    /** The summary in the command list. */
    QString getSummary() const override { return tr("Reads a question file and lists its problems."); }

    /** Declares FILE, the JSON flag and the read options. */
    void declareOptions(QCommandLineParser &parser) const override;

    /** Prints the report, whatever the exit code. */
    ExitCode run(const QCommandLineParser &parser) override;

private:
    static void printReport(const QString &path, const QuestionBank &bank);
    static void printJson(const QuestionBank &bank);
};

} // namespace duelo
