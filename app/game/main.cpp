#include "app/game/game.h"
#include "core/model/failure.h"

#include <QApplication>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <csignal>
#include <unistd.h>
#endif

namespace {

/**
 * Writes `text` to `stream`. A Windows GUI program has no console, so it shows a message box unless the stream is a
 * file or a pipe.
 */
void printToTerminal(FILE *stream, const QString &text)
{
#ifdef Q_OS_WIN
    const DWORD kind = GetFileType(GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE));
    if (kind != FILE_TYPE_DISK && kind != FILE_TYPE_PIPE) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Duelo de Classes", MB_OK);
        return;
    }
#endif
    QTextStream(stream) << text;
}

/** Makes SIGTERM, SIGHUP and SIGINT end the event loop, so that pending writes are flushed. A second one kills. */
void installTerminationHandlers()
{
#ifndef Q_OS_WIN
    // A signal handler may not call Qt, so it wakes the event loop through a pipe.
    static std::array<int, 2> pipeEnds;
    if (pipe(pipeEnds.data()) != 0)
        return;
    QObject::connect(new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, qApp), &QSocketNotifier::activated,
                     [] { QCoreApplication::exit(); });
    const auto handleSignal = [](int number) {
        std::signal(number, SIG_DFL);
        [[maybe_unused]] const auto writtenCount = write(pipeEnds[1], "", 1);
    };
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, handleSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
#endif
}

} // namespace

int main(int argc, char **argv)
{
    using namespace duelo;
    QCoreApplication::setApplicationName("duelo");
    std::optional<LaunchOptions> options;
    {
        // The help, the version and a mistyped option need no display.
        const QCoreApplication consoleApplication(argc, argv);
        const QStringList arguments = QCoreApplication::arguments();
        QStringList copy = arguments;
        Language::extractFromArguments(copy).value_or(Language::getPortuguese()).install();
        try {
            options.emplace(arguments);
        } catch (const Failure &failure) {
            printToTerminal(stderr, failure.getMessage() + '\n');
            return 2;
        }
        if (!options->getInfoText().isEmpty()) {
            printToTerminal(stdout, options->getInfoText());
            return 0;
        }
    }

#ifdef Q_OS_WIN
    // With FreeType, text has the same metrics as on Linux, where every screen is tested for clipping.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
#endif
    // Else the start screen's menu bar would first ask the desktop for a global one.
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    QApplication::setStyle("Fusion");
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("duelo");
    installTerminationHandlers();
    constexpr int RestartCode = -1;
    int exitCode = RestartCode;
    while (exitCode == RestartCode) {
        Game game(*options);
        QObject::connect(&game, &Game::restartRequested, [] { QCoreApplication::exit(RestartCode); });
        game.show();
        exitCode = QApplication::exec();
    }
    return exitCode;
}
