// The cost of a key in the assisted import of 5,000 questions, or of as many as the argument says. A key is timed to
// the end of its repaint; a pause is the longest time without event handling while the file is read again.

#include "tests/bench/ui/timing.h"
#include "tests/ui/support/bank_steps.h"

#include <QTest>

using namespace duelo;
using namespace duelo::test;

namespace {

double getElapsedMilliseconds(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/** Handles events for `milliseconds`, and returns the longest time that one iteration took. */
double measureLongestPause(int milliseconds)
{
    double longest = 0;
    const QDeadlineTimer deadline(milliseconds);
    QElapsedTimer timer;
    while (!deadline.hasExpired()) {
        timer.start();
        QCoreApplication::processEvents();
        longest = std::max(longest, getElapsedMilliseconds(timer));
        QTest::qSleep(1);
    }
    return longest;
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int questionCount = QApplication::arguments().value(1, "5000").toInt();
    QByteArray text;
    for (int number = 1; number <= questionCount; ++number)
        text += "<q> Which keyword is number " + QByteArray::number(number) +
                "?\n~ new\n~ this\n~ super\n~ class\n=> " + "abcd"[number % 4] + '\n';
    GameDriver game({"--lang", "en"});
    game.resize({1920, 1080});
    dropFile(game, writeFile(game.path("exam.txt"), text));
    game.press("Source file");
    game.control("Lines of the file").setFocus();
    spin(1000);

    QList<double> pauses;
    const auto timeKeys = [&](const char *name, const QList<QKeyCombination> &keys, int waitMilliseconds) {
        QList<double> times;
        QElapsedTimer timer;
        for (const QKeyCombination key : keys) {
            timer.start();
            game.key(key.key(), key.keyboardModifiers());
            times.append(getElapsedMilliseconds(timer));
            if (waitMilliseconds > 0)
                pauses.append(measureLongestPause(waitMilliseconds));
        }
        printTimes(name, times);
    };
    using Keys = QList<QKeyCombination>;
    timeKeys("assign shapes",
             {Qt::Key_1, Qt::Key_Return, Qt::Key_Down, Qt::Key_2, Qt::Key_Return, Qt::Key_Down, Qt::Key_Down,
              Qt::Key_Down, Qt::Key_Down, Qt::Key_4, Qt::Key_Return},
             1000);
    game.control(QString("Questions (%L1)").arg(questionCount));
    timeKeys("next line", Keys(200, Qt::Key_Down), 0);
    timeKeys("next page", Keys(100, Qt::Key_PageDown), 0);
    timeKeys("assign one line", {Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_1, Qt::Key_2, Qt::Key_3}, 1000);
    timeKeys("undo", Keys(6, Qt::CTRL | Qt::Key_Z), 1000);
    printTimes("pause while reading", pauses);
    return 0;
}
