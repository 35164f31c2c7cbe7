#pragma once

#include "core/match/countdown.h"

#include <QTimer>

namespace duelo {

/** Runs a Countdown on the event loop, for a presenter. */
class CountdownTimer : public QTimer {
    Q_OBJECT

public:
    /** The countdown does not advance while `isPaused` returns true. */
    CountdownTimer(MonotonicClock clock, std::function<bool()> isPaused, QObject *parent);

    /** Restarts from `seconds` and emits secondsChanged(); with 0, stops and emits nothing. */
    void restart(int seconds);

signals:
    /** Emitted once per second, down to 0; then at every tick until it is stopped or restarted. */
    void secondsChanged(int secondsLeft);

private:
    Countdown m_countdown;
};

} // namespace duelo
