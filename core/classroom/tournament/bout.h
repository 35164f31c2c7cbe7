#pragma once

#include "core/classroom/statistics/match_summary.h"
#include "core/classroom/tournament/entrant.h"

namespace duelo {

/** One node of a bracket: two sides, 0 above and 1 below, of which one advances. */
class Bout {
    Q_DECLARE_TR_FUNCTIONS(Bout)

public:
    /** The state of the bout. The last five are final. */
    enum class State {
        Waiting,   ///< An entrant depends on an undecided earlier bout.
        Ready,     ///< Both sides are known and no match has begun.
        Playing,   ///< Its match is unfinished.
        Drawn,     ///< Its match has no ranked winner: it needs a rematch, a toss or the teacher's choice.
        Bye,       ///< There is one side only.
        Won,       ///< Decided by its match.
        Tossed,    ///< Decided by a coin toss.
        Awarded,   ///< Decided by the teacher, as for an absence.
        Withdrawn, ///< The other side was erased.
    };

    /** The two entrants; nullopt for one not yet determined, or for a bye. */
    using Sides = std::array<std::optional<Entrant>, SeatCount>;

    /** An unplayed bout. An empty side in `round` 0 makes it a bye. */
    Bout(int number, int round, Sides sides);

    /** Its index in Tournament::getBouts(). */
    int getNumber() const { return m_number; }

    /** From 0 for the first round. */
    int getRound() const { return m_round; }

    /** The entrant on `side`. */
    const std::optional<Entrant> &getEntrant(int side) const { return m_sides.at(side); }

    /** The current state. */
    State getState() const { return m_state; }

    /** The translated state. */
    QString getStateText() const;

    /** Whether it can now be played, tossed or awarded. */
    bool isOpen() const { return m_state == State::Ready || m_state == State::Playing || m_state == State::Drawn; }

    /** The advancing side; nullopt until decided. */
    std::optional<int> getWinningSide() const { return m_winner; }

    /** The advancing entrant; nullopt until decided. */
    std::optional<Entrant> getWinner() const { return m_winner ? getEntrant(*m_winner) : std::nullopt; }

    /** The id of its latest stored match, for resuming or review; null if there is none. */
    QUuid getMatchId() const { return m_matchId; }

    /** Links it to `match`, which decides it if both entrants played and the outcome has a winner at full weight. */
    void applyMatch(const MatchSummary &match);

    /** Advances `side` and sets `finalState`. @throws InvalidValue if `side` is empty or `finalState` is not final. */
    void setWinner(int side, State finalState);

private:
    int m_number;
    int m_round;
    Sides m_sides;
    State m_state = State::Waiting;
    std::optional<int> m_winner;
    QUuid m_matchId;
};

} // namespace duelo
