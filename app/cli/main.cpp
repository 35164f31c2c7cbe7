#include "app/cli/command.h"
#include "core/model/language.h"
#include "core/model/version.h"

#include <QGuiApplication>

#include <exception>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace duelo {
namespace {

#ifdef Q_OS_WIN
// The native platform needs no display on Windows, and the offscreen one would find no system fonts.
constexpr const char *FontPlatform = "windows:fontengine=freetype";
#else
constexpr const char *FontPlatform = "offscreen";
#endif

/** Finds the verb on the command line and runs it. */
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(int &argc, char **argv)
        : m_argc(argc), m_argv(argv), m_application(std::make_unique<QCoreApplication>(argc, argv))
    {
    }

    ExitCode run()
    {
        QStringList arguments = QCoreApplication::arguments();
        // The language is needed before the parser exists, since the help is translated.
        const std::optional<Language> language = Language::extractFromArguments(arguments);
        language.value_or(Language::getPortuguese()).install();
        if (!language)
            return Command::reportFailure(tr("--lang takes pt_BR or en."));

        const QString verb = arguments.value(1);
        if (verb == "--version" || verb == "-v")
            return printText("duelo-cli " + getVersion() + '\n');
        if (verb == "--help" || verb == "-h")
            return printText(formatUsage());
        for (const auto &command : createCommands()) {
            if (command->getName() == verb) {
                arguments.removeAt(1);
                return run(*command, arguments, *language);
            }
        }
        if (!verb.isEmpty())
            Command::printError(tr("There is no command \"%1\".").arg(verb));
        return Command::reportFailure(formatUsage());
    }

private:
    static ExitCode printText(const QString &text)
    {
        Command::getOutput() << text;
        return flushOutput(ExitCode::Success);
    }

    /** Returns `code`, or ExitCode::Failed if standard output is incomplete, as when it is a file on a full disk. */
    static ExitCode flushOutput(ExitCode code)
    {
        Command::getOutput().flush();
        if (Command::getOutput().status() == QTextStream::Ok)
            return code;
        return Command::reportFailure(tr("The standard output could not be written. Free some disk space."));
    }

    static QString formatUsage()
    {
        QString text = tr("Usage: duelo-cli COMMAND [options]") + "\n\n";
        for (const auto &command : createCommands())
            text += "  " + command->getName().leftJustified(10) + command->getSummary() + '\n';
        return text + '\n' + tr("\"duelo-cli COMMAND --help\" lists the options of a command.") + '\n';
    }

    ExitCode run(Command &command, const QStringList &arguments, const Language &language)
    {
        QCommandLineParser parser;
        parser.setApplicationDescription(command.getSummary());
        parser.addOption({{"h", "help"}, tr("Shows this help.")});
        parser.addOption({{"v", "version"}, tr("Shows the version.")});
        parser.addOption({"lang", tr("Language of the messages: pt_BR (the default) or en."), "pt_BR|en"});
        command.declareOptions(parser);
        if (!parser.parse(arguments))
            return Command::reportFailure(parser.errorText() + ' ' +
                                          tr("See \"duelo-cli %1 --help\".").arg(command.getName()));
        if (parser.isSet("version"))
            return printText("duelo-cli " + getVersion() + '\n');
        if (parser.isSet("help")) {
            const QString &program = arguments.first();
            QString help = parser.helpText();
            return printText(help.replace(help.indexOf(program), program.size(), "duelo-cli " + command.getName()));
        }
        if (command.needsFonts(parser)) {
            qputenv("QT_QPA_PLATFORM", FontPlatform);
            m_application.reset();
            m_application = std::make_unique<QGuiApplication>(m_argc, m_argv);
            language.install();
        }
        return flushOutput(command.run(parser));
    }

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace
} // namespace duelo

int main(int argc, char **argv)
{
#ifdef Q_OS_WIN
    // Binary UTF-8 output, identical on every system. Full buffering keeps a multi-byte character in one write.
    const auto restoreConsole = qScopeGuard([previous = GetConsoleOutputCP()] { SetConsoleOutputCP(previous); });
    SetConsoleOutputCP(CP_UTF8);
    for (FILE *stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
#endif
    QCoreApplication::setApplicationName("duelo");
    try {
        return static_cast<int>(duelo::CommandLine(argc, argv).run());
    } catch (const std::exception &error) {
        return static_cast<int>(duelo::Command::reportFailure(QString::fromUtf8(error.what())));
    }
}
