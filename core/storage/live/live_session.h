#pragma once

#include "core/classroom/classes/student.h"
#include "core/live/live_view.h"
#include "core/storage/live/live_lesson_repository.h"
#include "core/storage/sql/process_lock.h"

#include <QThreadPool>
#include <QTimer>

namespace duelo {

/**
 * A live lesson in progress. Actions apply immediately, and a worker thread stores them in batches, so that a slow or
 * locked disk does not block the GUI thread. A failed batch is retried.
 */
class LiveSession : public QObject {
    Q_OBJECT

public:
    /**
     * Resumes the stored lesson `key`, and must not outlive the Store. @throws StoreFailure if it cannot be read or
     * another process has it open.
     */
    LiveSession(const LiveLessonRepository &store, qint64 key);

    /** Waits for the running batch, then submits the unstored actions to the WriteQueue. */
    ~LiveSession() override;

    Q_DISABLE_COPY_MOVE(LiveSession)

    /** The full state, including answer keys. Give screens and browsers getView() instead. */
    const LiveLesson &getLesson() const { return m_lesson; }

    /** The state that participants may see. */
    LiveView getView() const { return LiveView(m_lesson); }

    /**
     * The students of the lesson's class, sorted by name; empty if it has none. Never send their enrolment numbers to a
     * client.
     */
    const QList<Student> &getRoster() const { return m_roster; }

    /** Plays an action. @throws InvalidValue as LiveLesson::playAction(). */
    void play(const LiveAction &action);

    /**
     * A pseudonym for each student who has been in the class during this lesson. It reveals no player id, and keeps its
     * value and its index after a restart, even if the class has changed.
     */
    const QStringList &getRosterIds() const { return m_rosterIds; }

    /** The student whose pseudonym is `rosterId`; nullopt if there is none in the class now. */
    std::optional<Student> findStudent(const QString &rosterId) const;

    /** Joins the student at `index` in getRosterIds(). @return the seat. @throws InvalidValue with the reason. */
    int joinFromRoster(int index);

    /**
     * Joins a guest. @return the seat. @throws InvalidValue if `nickname` is invalid or names a student of the class.
     */
    int joinAsGuest(const QString &nickname);

    /** The number of the lesson's actions that have been committed. */
    qsizetype getStoredActionCount() const { return m_storedLesson.getActions().size(); }

    /** The room's code, secret and address. */
    const RoomCredentials &getCredentials() const { return m_credentials; }

    /** Stores the address that the room listens on; `host` is empty once the teacher has closed it. */
    void setAddress(const QString &host, int port);

signals:
    /** An action was played. */
    void played(const duelo::LiveAction &action);

    /** A batch was committed. */
    void stored();

    /** A batch failed, and will be retried. */
    void storeFailed(const QString &message);

private:
    int joinSeat(const QString &name, const QUuid &player);
    bool isStored() const;
    void storeBatch();
    void finishBatch();

    Database &m_database;
    std::unique_ptr<ProcessLock> m_lock;
    qint64 m_key;
    LiveLesson m_lesson;
    RoomCredentials m_credentials;
    QList<Student> m_roster;
    QStringList m_rosterIds;
    QHash<QString, qsizetype> m_rosterIndexes; // By pseudonym: the index in m_roster.
    LiveLesson m_storedLesson;
    RoomCredentials m_storedCredentials;

    /** A snapshot of the lesson. Only the worker thread accesses it until finishBatch(). */
    struct Batch {
        LiveLesson lesson;
        RoomCredentials credentials;
        QString errorMessage;
    };
    std::optional<Batch> m_batch;
    QTimer m_batchTimer;
    QThreadPool m_writerPool;
};

} // namespace duelo
