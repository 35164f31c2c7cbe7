#pragma once

#include "core/classroom/tournament/bout.h"
#include "core/match/match_terms.h"

namespace duelo {

/** A snapshot of a single-elimination bracket. Its repository returns a new one after each change. */
class Tournament {
    Q_DECLARE_TR_FUNCTIONS(Tournament)

public:
    static constexpr int MinPlayers = 3;  ///< Minimum number of entrants.
    static constexpr int MaxPlayers = 64; ///< Maximum number of entrants: six rounds.

    /** Applies the stored state to a bout whose two entrants are known. */
    using BoutResolver = std::function<void(Bout &)>;

    /** The non-cooperative modes, simultaneous ones first. */
    static QList<Mode> getEligibleModes();

    /**
     * Builds the bracket for `entrants` in seed order, advancing each winner that `resolveBout` sets.
     * @throws InvalidValue unless there are MinPlayers to MaxPlayers entrants.
     */
    Tournament(const QUuid &id, QString name, MatchTerms terms, QDateTime createdAt, QList<Entrant> entrants,
               const BoutResolver &resolveBout);

    /** The storage id. */
    QUuid getId() const { return m_id; }

    /** The name given by the teacher. */
    const QString &getName() const { return m_name; }

    /** The mode and the length of all its matches. */
    const MatchTerms &getTerms() const { return m_terms; }

    /** The name of the bank that was in use when it was created; empty if that is not known. */
    const QString &getBankName() const { return m_bankName; }

    /** Called when loading from storage. */
    void setBankName(const QString &name) { m_bankName = name; }

    /** When it was created. */
    const QDateTime &getCreatedAt() const { return m_createdAt; }

    /** In the order of their seeds. */
    const QList<Entrant> &getEntrants() const { return m_entrants; }

    /** Round by round, each from top to bottom; the last is the final. */
    const QList<Bout> &getBouts() const { return m_bouts; }

    /** From 2 to 6. */
    int getRoundCount() const { return m_bouts.last().getRound() + 1; }

    /** The bouts of `round`, from top to bottom. The winners at indexes 2n and 2n + 1 meet at index n of the next. */
    QList<Bout> getRoundBouts(int round) const;

    /** Such as "Semi-finals". */
    QString getRoundName(int round) const;

    /** The bout in progress, else the first open one; nullopt once there is a champion. */
    std::optional<Bout> findNextBout() const;

    /** Whether `bout` was tossed or awarded and the bout that follows it has not started. */
    bool canUndo(int bout) const;

    /** The winner of the final. */
    std::optional<Entrant> getChampion() const { return m_bouts.last().getWinner(); }

    /** The loser of the final. */
    std::optional<Entrant> getRunnerUp() const;

private:
    QUuid m_id;
    QString m_name;
    MatchTerms m_terms;
    QString m_bankName;
    QDateTime m_createdAt;
    QList<Entrant> m_entrants;
    QList<Bout> m_bouts;
};

} // namespace duelo
