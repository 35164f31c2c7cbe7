#include "core/match/countdown.h"

#include <QTest>

using namespace duelo;
using namespace std::chrono_literals;

class CountdownTest : public QObject {
    Q_OBJECT

private slots:
    void countsOnlyUnpausedTimeAndStopsAtZero()
    {
        std::chrono::milliseconds now = 5s;
        Countdown countdown([&] { return now; });
        const auto advance = [&](std::chrono::milliseconds duration, bool isPaused) {
            now += duration;
            countdown.update(isPaused);
            return countdown.getSecondsLeft();
        };
        countdown.start(3s);
        QCOMPARE(advance(999ms, false), 3);
        QCOMPARE(advance(1ms, false), 2);
        QCOMPARE(advance(1s, true), 2);
        QCOMPARE(advance(1h, false), 1); // A suspended machine.
        QCOMPARE(advance(1s, false), 0);
        QCOMPARE(advance(1s, false), 0);
    }
};

QTEST_GUILESS_MAIN(CountdownTest)
#include "countdown_test.moc"
