#pragma once

#include "core/match/match.h"
#include "core/storage/sql/process_lock.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/**
 * Saves matches as they are played, and replays them.
 *
 * Saving or loading an unfinished match locks it for this process until the match ends, another match is locked,
 * releaseLock() is called or the process exits. Other processes can neither resume nor write it.
 */
class MatchRepository {
    Q_DECLARE_TR_FUNCTIONS(MatchRepository)

public:
    /** `database` must outlive it. */
    explicit MatchRepository(Database &database) : m_database(database) {}

    /**
     * Commits the actions of `match` that are not stored yet. Call it when a match starts and after every action. If
     * the disk fails, the write stays in the WriteQueue, and the match stays locked until it succeeds.
     */
    StoreResult<void> save(const QUuid &id, const Match &match);

    /**
     * Replays a stored match with the current nicknames, and locks it if it is unfinished. Fails if it is missing, its
     * mode or rules version is unavailable, another process has locked it, or its queued writes still fail.
     */
    StoreResult<Match> load(const QUuid &id);

    /** Replays the committed state of a match without locking it. */
    StoreResult<Match> replay(const QUuid &id) const;

    /**
     * Whether a match is open, has no queued writes, is not locked by another process and has an available rules
     * version.
     */
    StoreResult<bool> canResume(const QUuid &id) const;

    /** The most recently played match for which canResume() is true. Does not create the database. */
    StoreResult<std::optional<QUuid>> findResumable() const;

    /** Marks an open match as abandoned. Its answers still count. */
    StoreResult<void> abandon(const QUuid &id);

    /** Unlocks the current match, so that other processes can resume it. */
    void releaseLock();

    /** False if the records are in memory, so that saved matches are lost at exit. */
    bool isPersistent() const;

private:
    QString getLockPath(const QUuid &id) const;
    bool isLockedElsewhere(const QUuid &id) const;
    void acquireLock(const QUuid &id);

    Database &m_database;
    QUuid m_lockedMatchId;
    std::shared_ptr<ProcessLock> m_lock;
};

} // namespace duelo
