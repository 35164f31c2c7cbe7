#pragma once

#include "core/match/action.h"

#include <array>
#include <optional>

namespace duelo {

/** One seat's result for one Clash question. */
class ClashMove {
public:
    /** Constructs a wrong answer without a dare, which deals no damage. */
    ClashMove() = default;

    /** Initializes both flags. */
    ClashMove(bool correct, bool dared) : m_correct(correct), m_dared(dared) {}

    /** Whether the answer was correct. */
    bool isCorrect() const { return m_correct; }

    /** Whether the player dared on the answer. */
    bool isDared() const { return m_dared; }

private:
    bool m_correct = false;
    bool m_dared = false;
};

/** One Clash round: both lives, and the damage that each pair of moves applies. */
class ClashRound {
public:
    static constexpr int FullLife = 100;        ///< Life at the start of each round.
    static constexpr int HitDamage = 15;        ///< Damage to the opponent for a correct answer.
    static constexpr int DaredHitDamage = 25;   ///< Damage to the opponent for a correct dare.
    static constexpr int FailedDareDamage = 20; ///< Damage to the player for a wrong dare.
    static constexpr int Length = 7;            ///< Question count after which the higher life wins.
    static constexpr int MaxLength = 14;        ///< Maximum question count, including tie-breaks.

    /** The moves of one question, indexed by seat. */
    using Moves = std::array<ClashMove, SeatCount>;

    /** Returns the damage of `move`, which applies to the opponent if it is correct and to its own seat if not. */
    static int getDamage(ClashMove move);

    /** Applies both `moves` simultaneously. */
    void applyMoves(const Moves &moves);

    /** Returns the life of `seat`, which may be negative. */
    int getLife(int seat) const { return m_lives.at(seat); }

    /** Returns the number of questions answered. */
    int getAnsweredCount() const { return m_answeredCount; }

    /** Returns the latest moves; default-constructed before the first question. */
    const Moves &getMoves() const { return m_moves; }

    /** Whether either life is 0 or less. */
    bool hasKnockout() const { return getLife(0) <= 0 || getLife(1) <= 0; }

    /** Whether there is a knockout or Length questions were answered, so that any difference in life wins. */
    bool isEndConditionMet() const { return hasKnockout() || m_answeredCount >= Length; }

    /** Returns the seat with the higher life once isEndConditionMet(); nullopt before that or on a tie. */
    std::optional<int> getWinner() const;

    /** Whether the round has a winner or has reached MaxLength questions. */
    bool isOver() const { return getWinner() || m_answeredCount >= MaxLength; }

    /** Whether some pair of moves on the next question would win the round for `seat`. */
    bool canWinOnNextQuestion(int seat) const;

private:
    std::array<int, SeatCount> m_lives = {FullLife, FullLife};
    int m_answeredCount = 0;
    Moves m_moves;
};

} // namespace duelo
