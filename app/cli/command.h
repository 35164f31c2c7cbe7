#pragma once

#include <QCommandLineParser>
#include <QTextStream>

#include <memory>
#include <vector>

namespace duelo {

/** The exit status of duelo-cli. */
enum class ExitCode {
    Success = 0, ///< No error; there may be warnings.
    Partial = 1, ///< Completed, but some input was skipped.
    Failed = 2,  ///< The command failed.
};

/** One verb of duelo-cli. A new verb is a subclass and a line in createCommands(). */
class Command {
public:
    /** Commands are owned through this base class. */
    virtual ~Command() = default;

    /** The word typed after duelo-cli; never translated. */
    virtual QString getName() const = 0;

    /** One translated line for the list of commands. */
    virtual QString getSummary() const = 0;

    /** Declares the command's arguments and options. */
    virtual void declareOptions(QCommandLineParser &parser) const = 0;

    /** Runs the command. The positional arguments of `parser` exclude the verb. main() prints a thrown Failure. */
    virtual ExitCode run(const QCommandLineParser &parser) = 0;

    /** Whether the run needs fonts, and so an offscreen QGuiApplication. */
    virtual bool needsFonts(const QCommandLineParser & /*parser*/) const { return false; }

    /** Standard output, in UTF-8: for results. */
    static QTextStream &getOutput();

    /** Prints a message on standard error and returns ExitCode::Failed. */
    static ExitCode reportFailure(const QString &message);

    /** Prints a message on standard error. */
    static void printError(const QString &message);
};

/** Every verb, in the order of the help. */
std::vector<std::unique_ptr<Command>> createCommands();

} // namespace duelo
