#pragma once

#include "core/classroom/results/question_flag.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Stores the flags that students raise on questions. */
class FlagRepository {
public:
    /** `database` must outlive it. */
    explicit FlagRepository(Database &database) : m_database(database) {}

    /** Inserts a flag unless an open one has the same player, question and note. `playerId` is null for a guest. */
    StoreResult<void> addFlag(const QUuid &playerId, const Question &question, const QString &note);

    /** The flags that are not dismissed, newest first. Does not create the database. */
    StoreResult<QList<QuestionFlag>> getOpenFlags() const;

    /** Dismisses flags. Importing them again does not reopen them. */
    StoreResult<void> dismiss(const QList<QUuid> &flagIds);

private:
    Database &m_database;
};

} // namespace duelo
