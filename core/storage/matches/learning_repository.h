#pragma once

#include "core/classroom/learning/progress.h"
#include "core/match/attempt.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Stores practice answers and live votes, and loads a player's answers as Progress. */
class LearningRepository {
public:
    /** `database` must outlive it. */
    explicit LearningRepository(Database &database) : m_database(database) {}

    /** The player's progress as of today; empty for a null `playerId`. */
    StoreResult<Progress> getProgress(const QUuid &playerId) const;

    /** The latest version of each lesson question in `revision`, unless its key is still secret in an assessment. */
    StoreResult<Questions> getLessonQuestions(const RevisionSchedule &revision) const;

    /**
     * Stores a practice answer, which counts for progress and marks but not for the ranking. Ignores a null `playerId`.
     * On failure, the write stays in the WriteQueue.
     */
    StoreResult<void> savePracticeAnswer(const QUuid &playerId, const Attempt &attempt);

    /** Stores a first vote, which also counts in reports. Call it inside the live lesson's transaction. */
    StoreResult<void> saveVote(const QUuid &playerId, const Attempt &attempt, const QDateTime &time,
                               qint64 liveLessonKey);

private:
    Database &m_database;
};

} // namespace duelo
