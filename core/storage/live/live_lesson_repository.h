#pragma once

#include "core/live/live_lesson.h"
#include "core/live/live_report.h"
#include "core/storage/live/room_credentials.h"
#include "core/storage/sql/store_error.h"

#include <QDateTime>

namespace duelo {

class Database;
class LiveSession;
class ProcessLock;
class QuestionTable;

/** Stores live lessons and their actions. */
class LiveLessonRepository {
    Q_DECLARE_TR_FUNCTIONS(LiveLessonRepository)

public:
    /** `database` must outlive it. */
    explicit LiveLessonRepository(Database &database) : m_database(database) {}

    /** Ends the unfinished lesson, if any, and inserts a new one with new RoomCredentials. @return its row key. */
    StoreResult<qint64> add(const LiveSetup &setup);

    /** The row key of the latest lesson, if it has not ended. Does not create the database. */
    StoreResult<std::optional<qint64>> findUnfinished() const;

    /** As findUnfinished(), unless that lesson is a lobby in which no question was ever asked. */
    StoreResult<std::optional<qint64>> findResumable() const;

    /** The row key of the lesson whose LiveReport has `reportId`. */
    StoreResult<std::optional<qint64>> findByReportId(const QUuid &reportId) const;

    /**
     * The reports of the lessons of `classId`, or of all if it is null, oldest first. Excludes a lesson with no
     * completed question, and one that is too damaged to replay. It writes nothing, and does not create the database.
     */
    StoreResult<QList<LiveReport>> getReports(const QUuid &classId) const;

    /** Resumes the lesson `key`. Fails with Conflict if another process has a lesson open. */
    StoreResult<std::unique_ptr<LiveSession>> openSession(qint64 key) const;

    /** Replays the stored actions of the lesson `key`. */
    StoreResult<LiveLesson> load(qint64 key) const;

    /** The room credentials of the lesson `key`. */
    StoreResult<RoomCredentials> getCredentials(qint64 key) const;

private:
    friend class LiveSession;

    /**
     * Stores `keys` and the actions of `after` that follow `before`, which must be the stored state. Also updates
     * the students' first votes and the cached report.
     */
    void appendActions(qint64 key, const LiveLesson &before, const LiveLesson &after, const RoomCredentials &keys,
                       const QDateTime &time);
    std::unique_ptr<ProcessLock> acquireLock() const;
    LiveSetup loadSetup(qint64 key, QuestionTable &table) const;
    std::optional<LiveReport> loadReport(qint64 key, QuestionTable &table) const;
    QStringList extendRosterIds(qint64 key, const QStringList &ids);
    void endUnfinished();
    void cacheMissingReports();

    Database &m_database;
};

} // namespace duelo
