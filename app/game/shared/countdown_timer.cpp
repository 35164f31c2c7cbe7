#include "app/game/shared/countdown_timer.h"

namespace duelo {

CountdownTimer::CountdownTimer(MonotonicClock clock, std::function<bool()> isPaused, QObject *parent)
    : QTimer(parent), m_countdown(std::move(clock))
{
    setInterval(std::chrono::milliseconds(100));
    callOnTimeout(this, [this, isPaused = std::move(isPaused)] {
        const int previousSeconds = m_countdown.getSecondsLeft();
        m_countdown.update(isPaused());
        if (!isPaused() && (m_countdown.getSecondsLeft() != previousSeconds || previousSeconds == 0))
            emit secondsChanged(m_countdown.getSecondsLeft());
    });
}

void CountdownTimer::restart(int seconds)
{
    m_countdown.start(std::chrono::seconds(seconds));
    stop();
    if (seconds > 0) {
        start();
        emit secondsChanged(seconds);
    }
}

} // namespace duelo
