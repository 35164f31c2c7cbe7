#pragma once

#include "core/classroom/results/key_conflict.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Stores the teacher's answer keys, and regrades stored answers. */
class AnswerKeyRepository {
public:
    /** `database` must outlive it. */
    explicit AnswerKeyRepository(Database &database) : m_database(database) {}

    /** Stores `questions` as the answer keys that grade later imports. */
    StoreResult<void> save(const Questions &questions);

    /** The stored answer keys, the latest last. */
    StoreResult<Questions> getAll() const;

    /**
     * The number of stored answers whose grade would change under the keys of `corrected`. Does not create the
     * database.
     */
    StoreResult<int> countChangedGrades(const Questions &corrected) const;

    /** Regrades the stored answers with the keys of `corrected`. Match outcomes do not change. */
    StoreResult<void> regradeAnswers(const Questions &corrected);

    /** The key conflicts that imports found and that are not dismissed. */
    StoreResult<QList<KeyConflict>> getConflicts() const;

    /** Deletes every conflict. */
    StoreResult<void> dismissConflicts();

private:
    QHash<qint64, Question> findChangedQuestions(const Questions &corrected) const;

    Database &m_database;
};

} // namespace duelo
