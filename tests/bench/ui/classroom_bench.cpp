// Times the real classroom screens, from the press to the painted window, on an existing data folder.
// Usage: classroom_bench DIR    Make DIR with: records_bench --keep DIR
#include "tests/ui/support/game_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>

#include <cstdio>
#include <ctime>

using namespace duelo::test;

namespace {

/** Prints the first, and the median, of a few runs. `undo` is not timed. */
void timeScreen(GameDriver &game, const char *what, const std::function<void()> &work,
                const std::function<void()> &undo)
{
    constexpr int Runs = 5;
    QList<double> wall;
    QList<double> cpu;
    for (int run = 0; run < Runs; ++run) {
        if (run > 0)
            undo();
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        work();
        game.window().repaint();
        cpu.append(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        wall.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    const double firstWall = wall.first();
    const double firstCpu = cpu.first();
    std::sort(wall.begin(), wall.end());
    std::sort(cpu.begin(), cpu.end());
    std::printf("%-32s first %7.1f ms (CPU %7.1f)   median %7.1f ms (CPU %7.1f)\n", what, firstWall, firstCpu,
                wall[Runs / 2], cpu[Runs / 2]);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QFileInfo folder(QCoreApplication::arguments().value(1));
    if (argc != 2 || !QFileInfo::exists(folder.filePath() + "/duelo.sqlite")) {
        std::fputs("Usage: classroom_bench DIR, where DIR was made by records_bench --keep DIR\n", stderr);
        return 2;
    }
    GameDriver game({"--lang", "en", "--data-dir", folder.absoluteFilePath()});
    game.resize({1920, 1080});
    const auto back = [&] { game.key(Qt::Key_Escape); };
    const auto open = [&](const char *what, const QString &button) {
        timeScreen(game, what, [&] { game.press(button); }, back);
    };
    const auto key = [&](const char *what, int there, int home) {
        timeScreen(game, what, [&] { game.key(there); }, [&] { game.key(home); });
    };

    open("ranking (target 200)", "Ranking");
    key("  to its last row", Qt::Key_End, Qt::Key_Home);
    open("a player's page", "See progress");
    back();
    open("match history", "Match history");
    key("  to its last row", Qt::Key_End, Qt::Key_Home);
    back();
    back();
    open("players", "Players");
    key("  a letter of a search", Qt::Key_7, Qt::Key_Backspace);
    back();
    game.press("Teacher");
    open("report (target 2000)", "Report");
    for (const char *tab : {"Students", "Questions"})
        timeScreen(
            game, qPrintable(QString("  its tab ") + tab), [&] { game.press(tab); }, [&] { game.press("Topics"); });
    return 0;
}
