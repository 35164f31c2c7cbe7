#pragma once

#include "core/classroom/tournament/tournament.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/**
 * Stores tournaments. Methods that take a `bout` index fail with InvalidInput unless that bout is open.
 *
 * A bout stores only the id of its match; its result is derived from that match's stored outcome.
 */
class TournamentRepository {
    Q_DECLARE_TR_FUNCTIONS(TournamentRepository)

public:
    /** `database` must outlive it. */
    explicit TournamentRepository(Database &database) : m_database(database) {}

    /**
     * Creates a bracket seeded by Elo rating, with ties shuffled by `seed`. A blank `name` defaults to one with today's
     * date. Fails with InvalidInput for a cooperative mode, or unless `playerIds` has 3 to 64 distinct registered
     * players.
     */
    StoreResult<Tournament> create(const QString &name, const Mode &mode, int length, const QList<QUuid> &playerIds,
                                   quint32 seed, const QString &bankName = {});

    /** Every tournament, the newest first. */
    StoreResult<QList<Tournament>> getAll() const;

    /** The tournaments with an entrant from the class; all of them if `classId` is null. */
    StoreResult<QList<Tournament>> getAllInClass(const QUuid &classId) const;

    /** The current state of a tournament. Fails with InvalidInput if `id` is unknown. */
    StoreResult<Tournament> getById(const QUuid &id) const;

    /** The tournament in which `matchId` is the latest match of a bout. */
    StoreResult<std::optional<Tournament>> findByMatch(const QUuid &matchId) const;

    /**
     * Assigns a new match id to a bout, for a first match or a rematch. Save the match under the returned id, with the
     * sides in either seat. To resume a bout in the Playing state, load its match instead.
     */
    StoreResult<QUuid> beginMatch(const QUuid &id, int bout);

    /** Advances `side` by the teacher's decision. */
    StoreResult<Tournament> awardBout(const QUuid &id, int bout, int side);

    /** Advances a side chosen at random from `seed`. */
    StoreResult<Tournament> tossBout(const QUuid &id, int bout, quint32 seed);

    /** Reverts tossBout() or awardBout(). Fails with InvalidInput unless Tournament::canUndo(). */
    StoreResult<Tournament> undoDecision(const QUuid &id, int bout);

    /** Deletes a tournament, and keeps its matches. */
    StoreResult<void> remove(const QUuid &id);

private:
    QList<Tournament> selectTournaments(const QString &clauses, const QVariantList &values) const;
    void loadBoutState(qint64 key, Bout &bout) const;
    QVariant prepareBout(const QUuid &id, int bout);
    Tournament decideBout(const QUuid &id, int bout, int side, const QString &decision);

    Database &m_database;
};

} // namespace duelo
