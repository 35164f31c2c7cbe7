#pragma once

#include "core/match/match.h"
#include "core/model/tally.h"

#include <QDateTime>

namespace duelo {

/** One seat of a stored match, as it stood after the last action. */
class SeatSummary {
public:
    /** Stores the state of one seat. */
    SeatSummary(Contestant contestant, Combatant combatant, Tally answers)
        : m_contestant(std::move(contestant)), m_combatant(std::move(combatant)), m_answers(answers)
    {
    }

    /** The contestant, with the current nickname. An erased player is an anonymous guest. */
    const Contestant &getContestant() const { return m_contestant; }

    /** The character, with its life and coins. */
    const Combatant &getCombatant() const { return m_combatant; }

    /** The answers given from this seat. */
    Tally getAnswers() const { return m_answers; }

    /** Whether the player who sat there has been erased. */
    bool isErased() const { return m_isErased; }

    /** Sets isErased(). */
    void setErased(bool erased) { m_isErased = erased; }

private:
    Contestant m_contestant;
    Combatant m_combatant;
    Tally m_answers;
    bool m_isErased = false;
};

/** One row of the match history, read without replaying the match. */
class MatchSummary {
    Q_DECLARE_TR_FUNCTIONS(MatchSummary)

public:
    /** `seats` must have two elements. */
    MatchSummary(const QUuid &id, QString modeId, QDateTime playedAt, QList<SeatSummary> seats,
                 std::optional<Outcome> outcome)
        : m_id(id), m_modeId(std::move(modeId)), m_playedAt(std::move(playedAt)), m_seats(std::move(seats)),
          m_outcome(std::move(outcome))
    {
    }

    /** The id that it was saved under. */
    QUuid getId() const { return m_id; }

    /** The id of its Mode. */
    const QString &getModeId() const { return m_modeId; }

    /** The name of its Mode; the id if this version has no such mode. */
    QString getModeName() const;

    /** The time of its last action. */
    const QDateTime &getPlayedAt() const { return m_playedAt; }

    /** Seat 0 or 1. */
    const SeatSummary &getSeat(int seat) const { return m_seats.at(seat); }

    /** Both contestants. */
    Contestants getContestants() const { return {getSeat(0).getContestant(), getSeat(1).getContestant()}; }

    /** The outcome as it was stored; nothing for an unfinished match. */
    const std::optional<Outcome> &getOutcome() const { return m_outcome; }

    /** How it ended in a few words, such as "Bia won" or "Unfinished". */
    QString getResultText() const;

private:
    QUuid m_id;
    QString m_modeId;
    QDateTime m_playedAt;
    QList<SeatSummary> m_seats;
    std::optional<Outcome> m_outcome;
};

} // namespace duelo
