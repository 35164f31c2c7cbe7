#pragma once

#include "core/live/live_lesson.h"

namespace duelo {

/** The result of a live lesson. Students and questions are ranked by first votes, cast before any discussion. */
class LiveSummary {
public:
    static constexpr int MaxTopSeats = 5;      ///< Maximum size of getTopSeats().
    static constexpr int MaxHardestRounds = 3; ///< Maximum size of getHardestRounds().

    /** Summarises the completed rounds of `lesson`. */
    explicit LiveSummary(const LiveLesson &lesson);

    /** The side with more life; nullopt in a draw. */
    std::optional<int> getWinner() const { return m_winner; }

    /** The right first votes of `seat`, out of all completed rounds. */
    Tally getScore(int seat) const { return {m_rightBySeat.value(seat), m_roundCount}; }

    /**
     * The highest-scoring seats, descending, with ties ordered by the seed. So that the weakest cannot be identified by
     * exclusion, it holds at most half of the seats and none with the lowest score, unless all are tied above zero.
     */
    const QList<int> &getTopSeats() const { return m_topSeats; }

    /** The number of further seats tied with the last of getTopSeats(). */
    int getTiedCount() const { return m_tiedCount; }

    /** The rounds with the lowest ratio of right first votes, ascending. Excludes those that nobody missed. */
    const QList<LiveRound> &getHardestRounds() const { return m_hardestRounds; }

private:
    void rankSeats(const LiveLesson &lesson);

    std::optional<int> m_winner;
    int m_roundCount;
    QMap<int, int> m_rightBySeat;
    QList<int> m_topSeats;
    int m_tiedCount = 0;
    QList<LiveRound> m_hardestRounds;
};

} // namespace duelo
