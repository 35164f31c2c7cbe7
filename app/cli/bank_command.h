#pragma once

#include "app/cli/command.h"
#include "core/bank/question_bank.h"

namespace duelo {

/** The base of the commands that read a question file: shared options and problem output. */
class BankCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(BankCommand)

protected:
    /** Declares the options that override auto-detection. */
    static void declareReadOptions(QCommandLineParser &parser);

    /** Reads `path` with the options in `parser`, which override --mapping. An invalid one yields an error. */
    static QuestionBank readBank(const QString &path, const QCommandLineParser &parser);

    /** Prints each problem as "FILE:LINE: severity: message". */
    static void printProblems(QTextStream &stream, const QString &path, const QList<Problem> &problems);

    /** Failed if `bank` has no questions, Partial if some were rejected, else Success. */
    static ExitCode getExitCode(const QuestionBank &bank);
};

} // namespace duelo
