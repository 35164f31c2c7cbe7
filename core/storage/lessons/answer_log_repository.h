#pragma once

#include "core/classroom/handouts/lesson_session.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/**
 * The lesson sessions of a student's machine, and their results files.
 *
 * It stores no name, and the responses only encrypted. Rows are found by a hash of the lesson, the student and the
 * personal code, so resuming an assessment needs the code. Failed writes go to the WriteQueue.
 */
class AnswerLogRepository {
public:
    /** `database` must outlive it. */
    explicit AnswerLogRepository(Database &database) : m_database(database) {}

    /** The time by this machine's clock, in milliseconds since the Unix epoch. */
    qint64 getCurrentTime() const;

    /** The ids of the questions that the student of `log` has answered on this machine. */
    StoreResult<QSet<QUuid>> getAnsweredIds(const AnswerLog &log) const;

    /** Inserts or updates the log of `session`, as not handed in. */
    StoreResult<void> save(const LessonSession &session);

    /** Deletes the log of `session`. */
    StoreResult<void> discard(const LessonSession &session);

    /** Writes to `path` a results file with the log of `session`, and its student's earlier logs if they are readable.
     */
    StoreResult<void> exportLogs(const LessonSession &session, const QString &path) const;

    /** As exportLogs(), to a new file in `directory`, and marks the student's logs as handed in. */
    StoreResult<void> handIn(const LessonSession &session, const QString &directory);

    /** Writes a new results file in `directory` for each student whose logs are not all handed in, as after a kill. */
    StoreResult<void> handInPending(const Handout &handout, const QString &directory);

private:
    QString createFilePath(const Handout &handout, const QString &directory) const;
    QByteArrayList loadSealedLogs(const QByteArray &owner, const QUuid &excludedId) const;
    void markHandedIn(const QByteArray &owner);

    Database &m_database;
};

} // namespace duelo
