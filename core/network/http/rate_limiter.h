#pragma once

#include <algorithm>
#include <chrono>

namespace duelo {

/** A token bucket: it allows a burst of events, and delays those that follow. */
class RateLimiter {
public:
    using Clock = std::chrono::steady_clock; ///< Monotonic.

    /** Allows `burst` events at once, and one more for each interval that passes. */
    RateLimiter(int burst, Clock::duration interval) : m_burstTolerance(interval * (burst - 1)), m_interval(interval) {}

    /** The delay for an event at `now`, without counting it. */
    Clock::duration getDelay(Clock::time_point now) const
    {
        return std::max(m_nextArrival - m_burstTolerance, now) - now;
    }

    /** Counts an event at `now`. @return its delay, which stops growing at one second. */
    Clock::duration recordEvent(Clock::time_point now)
    {
        const Clock::duration delay = getDelay(now);
        if (delay < std::chrono::seconds(1))
            m_nextArrival = std::max(m_nextArrival, now) + m_interval;
        return delay;
    }

private:
    Clock::duration m_burstTolerance;
    Clock::duration m_interval;
    Clock::time_point m_nextArrival{};
};

} // namespace duelo
