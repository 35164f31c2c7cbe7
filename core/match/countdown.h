#pragma once

#include <algorithm>
#include <chrono>
#include <functional>

namespace duelo {

/** Returns the time since an arbitrary origin, and never goes backwards. Tests inject one that they advance. */
using MonotonicClock = std::function<std::chrono::milliseconds()>;

/** The MonotonicClock of the real program. */
inline std::chrono::milliseconds readSteadyClock()
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

/** The time left to answer one question. It is no part of a match's state: its expiry is played as an action. */
class Countdown {
public:
    /** Starts with no time left. */
    explicit Countdown(MonotonicClock clock) : m_clock(std::move(clock)) {}

    /** Restarts from `duration`. */
    void start(std::chrono::seconds duration)
    {
        m_remaining = duration;
        m_lastUpdate = m_clock();
    }

    /**
     * Subtracts the time since the previous call, unless `isPaused`. One call subtracts a second at most, so that a
     * suspended machine or a blocked event loop does not use up a player's time.
     */
    void update(bool isPaused)
    {
        using std::chrono::milliseconds;
        const milliseconds now = m_clock();
        if (!isPaused)
            m_remaining -= std::min({now - m_lastUpdate, milliseconds(1000), m_remaining});
        m_lastUpdate = now;
    }

    /** Rounded up, so 0 means expired. */
    int getSecondsLeft() const
    {
        return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_remaining).count());
    }

private:
    MonotonicClock m_clock;
    std::chrono::milliseconds m_remaining{};
    std::chrono::milliseconds m_lastUpdate{};
};

} // namespace duelo
