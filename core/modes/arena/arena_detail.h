#pragma once

#include "core/match/match_view.h"
#include "core/modes/arena/duel.h"

#include <QStringList>

namespace duelo {

/** Arena state for the stage: attributes, speed rolls, duels won and the log. */
class ArenaDetail : public ModeDetail {
public:
    static constexpr int DuelsToWin = 2; ///< Duel wins required to win the match.

    /** `duel` is the current duel, or the last once the match is over; `lastRoll` is the latest damage roll. */
    ArenaDetail(Duel duel, std::array<int, SeatCount> duelsWon, QStringList log, std::optional<int> lastRoll)
        : m_duel(std::move(duel)), m_duelsWon(duelsWon), m_log(std::move(log)), m_lastRoll(lastRoll)
    {
    }

    /** Returns the 1-based number of the duel. */
    int getDuelNumber() const { return getDuelsWon(0) + getDuelsWon(1) + (getDuelWinner() ? 0 : 1); }

    /** Returns the winning seat between the end of a duel and the start of the next; otherwise nullopt. */
    std::optional<int> getDuelWinner() const { return m_duel.getWinner(); }

    /** Returns the latest answer's damage roll; nullopt after a wrong answer or before the duel's first answer. */
    std::optional<int> getLastRoll() const { return m_lastRoll; }

    /** Returns the attributes, attack and speed of `seat`. */
    const ArenaStats &getStats(int seat) const { return m_duel.getFighter(seat).getStats(); }

    /** Returns the speed roll of `seat` in this duel. */
    int getSpeedRoll(int seat) const { return m_duel.getSpeedRolls().at(seat); }

    /** Returns the duels won by `seat`, in [0, DuelsToWin]. */
    int getDuelsWon(int seat) const { return m_duelsWon.at(seat); }

    /** Returns this duel's log lines, including wrong answers, oldest first. */
    const QStringList &getLog() const { return m_log; }

    /** Returns the speed rolls, the duels won and the log. */
    QVariantList toVariantList() const override
    {
        return {getSpeedRoll(0), getSpeedRoll(1), getDuelsWon(0), getDuelsWon(1), m_log};
    }

private:
    Duel m_duel;
    std::array<int, SeatCount> m_duelsWon;
    QStringList m_log;
    std::optional<int> m_lastRoll;
};

} // namespace duelo
