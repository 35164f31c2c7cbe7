#pragma once

#include "app/game/shared/store_error_reporter.h"
#include "core/storage/lessons/answer_log_repository.h"

#include <QTimer>

#include <map>
#include <memory>

namespace duelo {

/** Saves each answer of a LessonSession, and hands the session in by writing a new results file beside its lesson. */
class SessionRecorder : public QObject {
    Q_OBJECT

public:
    /** A session, shared with the screens that display it. */
    using Session = std::shared_ptr<LessonSession>;

    /** `errors` must outlive it. */
    SessionRecorder(AnswerLogRepository logRepository, StoreErrorReporter &errors);

    /** Sets the lesson of later sessions, which is at `path`, and hands in the work that a kill left behind. */
    void openLesson(const Handout &handout, const QString &path);

    /** A new session of `student` on `handout`, which skips what they have answered on this machine. */
    Session startSession(const Handout &handout, const Student &student, const QString &personalCode);

    /** The time for an answer, by this machine's clock. */
    qint64 getCurrentTime() const { return m_logRepository.getCurrentTime(); }

    /** Stores the changed `session`, which the next flush() hands in. */
    void saveSession(const Session &session);

    /** Deletes `session`, so that it is never handed in. */
    void discardSession(const Session &session);

    /** Hands in every changed session. One whose file cannot be written is retried by the next call. */
    void flush();

    /** Whether every answer of the student of `session` is in a file beside the lesson. */
    bool isHandedIn(const Session &session) const
    {
        return m_isBacklogHandedIn && !m_pendingDirectories.contains(session);
    }

    /** Asks, over `owner`, where to save a results file with all the work of the student of `session`. */
    void exportSession(QWidget *owner, const Session &session);

private:
    AnswerLogRepository m_logRepository;
    StoreErrorReporter &m_errors;
    QString m_directory;
    std::map<Session, QString> m_pendingDirectories;
    bool m_isBacklogHandedIn = true;
    QTimer m_checkpointTimer;
};

} // namespace duelo
