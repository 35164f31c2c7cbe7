#pragma once

#include "core/classroom/results/played_match.h"

namespace duelo {

/** A player's wins, draws and losses in rated matches. */
class WinRecord {
public:
    /**
     * The result of `match` for `seat` in the ranking and in reports. Nothing unless it is finished and between two
     * registered players. A match with an erased player is assumed to have answers, since otherwise its weight is None.
     */
    static std::optional<Result> getRatedResult(const PlayedMatch &match, int seat, bool hasAnswers)
    {
        const bool betweenPlayers = !match.getPlayerId(0).isNull() && !match.getPlayerId(1).isNull() &&
                                    match.getPlayerId(0) != match.getPlayerId(1);
        if (!match.getOutcome() || !(betweenPlayers || match.hasErasedPlayer()))
            return std::nullopt;
        return getRatedResult(*match.getOutcome(), seat, hasAnswers || match.hasErasedPlayer());
    }

    /**
     * The same for an outcome. Nothing if its weight is None, if `hasAnswers` is false, or if both seats won or both
     * lost.
     */
    static std::optional<Result> getRatedResult(const Outcome &outcome, int seat, bool hasAnswers)
    {
        const bool isShared = outcome.getResult(0) == outcome.getResult(1) && outcome.getResult(0) != Result::Draw;
        if (!hasAnswers || outcome.getWeight() == Outcome::Weight::None || isShared)
            return std::nullopt;
        if (outcome.getWeight() == Outcome::Weight::AsDraw || !outcome.getWinner())
            return Result::Draw;
        return outcome.getWinner() == seat ? Result::Win : Result::Loss;
    }

    /** Counts one more match. */
    void add(Result result) { ++m_counts.at(static_cast<size_t>(result)); }

    /** The matches won. */
    int getWinCount() const { return m_counts[static_cast<size_t>(Result::Win)]; }

    /** The matches drawn. */
    int getDrawCount() const { return m_counts[static_cast<size_t>(Result::Draw)]; }

    /** The matches lost. */
    int getLossCount() const { return m_counts[static_cast<size_t>(Result::Loss)]; }

    /** The sum of wins, draws and losses. */
    int getMatchCount() const { return getWinCount() + getDrawCount() + getLossCount(); }

private:
    std::array<int, 3> m_counts{};
};

} // namespace duelo
