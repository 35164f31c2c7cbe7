#pragma once

#include "core/match/match_view.h"
#include "core/modes/clash/clash_round.h"

namespace duelo {

/** Clash state for the stage: the rounds and the latest revealed moves. It never contains an unrevealed answer. */
class ClashDetail : public ModeDetail {
public:
    static constexpr int RoundsToWin = 2; ///< Round wins required to win the match.

    /** `round` is the current round, or the previous one between rounds; `roundsWon` is indexed by seat. */
    ClashDetail(const ClashRound &round, int roundNumber, std::array<int, SeatCount> roundsWon, bool isQuestionOpen)
        : m_round(round), m_roundNumber(roundNumber), m_roundsWon(roundsWon), m_isQuestionOpen(isQuestionOpen)
    {
    }

    /** Returns the 1-based number of the round. */
    int getRoundNumber() const { return m_roundNumber; }

    /** Returns the rounds won by `seat`, in [0, RoundsToWin]. */
    int getRoundsWon(int seat) const { return m_roundsWon.at(seat); }

    /** Returns the winning seat between the end of a round and the start of the next; otherwise nullopt. */
    std::optional<int> getRoundWinner() const { return m_round.getWinner(); }

    /** Whether the round was won by a life reaching 0, rather than at the question limit. */
    bool isKnockout() const { return getRoundWinner() && m_round.hasKnockout(); }

    /** Whether the round's first question is open. */
    bool isRoundStart() const { return m_isQuestionOpen && m_round.getAnsweredCount() == 0; }

    /** Whether a question is open and the round has reached its end condition with equal lives. */
    bool isTieBreak() const { return m_isQuestionOpen && m_round.isEndConditionMet(); }

    /** Whether the open question could end the match. */
    bool isMatchPoint() const
    {
        const bool isFinalQuestion = m_round.getAnsweredCount() + 1 == ClashRound::MaxLength;
        return m_isQuestionOpen && (canWinMatch(0) || canWinMatch(1) || isFinalQuestion);
    }

    /** Whether `seat` dared in this round's latest revealed move. */
    bool hasDared(int seat) const { return m_round.getMoves().at(seat).isDared(); }

    /** Whether `seat` answered correctly in this round's latest revealed move. */
    bool isCorrect(int seat) const { return m_round.getMoves().at(seat).isCorrect(); }

    /** Returns the round's progress, the rounds won, the lives and the latest moves. */
    QVariantList toVariantList() const override
    {
        QVariantList values = {m_roundNumber, m_round.getAnsweredCount(), m_isQuestionOpen};
        for (int seat = 0; seat < SeatCount; ++seat)
            values << getRoundsWon(seat) << m_round.getLife(seat) << hasDared(seat) << isCorrect(seat);
        return values;
    }

private:
    bool canWinMatch(int seat) const
    {
        return getRoundsWon(seat) + 1 == RoundsToWin && m_round.canWinOnNextQuestion(seat);
    }

    ClashRound m_round;
    int m_roundNumber;
    std::array<int, SeatCount> m_roundsWon;
    bool m_isQuestionOpen;
};

} // namespace duelo
