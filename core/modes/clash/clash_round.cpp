#include "core/modes/clash/clash_round.h"

namespace duelo {

int ClashRound::getDamage(ClashMove move)
{
    if (move.isCorrect())
        return move.isDared() ? DaredHitDamage : HitDamage;
    return move.isDared() ? FailedDareDamage : 0;
}

void ClashRound::applyMoves(const Moves &moves)
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        const ClashMove move = moves.at(seat);
        m_lives.at(move.isCorrect() ? getOtherSeat(seat) : seat) -= getDamage(move);
    }
    m_moves = moves;
    ++m_answeredCount;
}

std::optional<int> ClashRound::getWinner() const
{
    if (!isEndConditionMet() || getLife(0) == getLife(1))
        return std::nullopt;
    return getLife(0) > getLife(1) ? 0 : 1;
}

bool ClashRound::canWinOnNextQuestion(int seat) const
{
    // The best case for `seat` is its own correct dare together with the opponent's wrong dare.
    Moves bestCase;
    bestCase.at(seat) = {true, true};
    bestCase.at(getOtherSeat(seat)) = {false, true};
    ClashRound nextState = *this;
    nextState.applyMoves(bestCase);
    return nextState.getWinner() == seat;
}

} // namespace duelo
