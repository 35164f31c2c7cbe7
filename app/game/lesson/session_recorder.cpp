#include "app/game/lesson/session_recorder.h"

#include "app/game/shared/file_prompt.h"
#include "core/formats/lessons/submission_file.h"

#include <QFileInfo>

namespace duelo {

SessionRecorder::SessionRecorder(AnswerLogRepository logRepository, StoreErrorReporter &errors)
    : m_logRepository(logRepository), m_errors(errors)
{
    m_checkpointTimer.setSingleShot(true);
    m_checkpointTimer.setInterval(std::chrono::minutes(3));
    m_checkpointTimer.callOnTimeout(this, &SessionRecorder::flush);
}

void SessionRecorder::openLesson(const Handout &handout, const QString &path)
{
    flush();
    m_directory = QFileInfo(path).absolutePath();
    m_isBacklogHandedIn = m_logRepository.handInPending(handout, m_directory).has_value();
}

SessionRecorder::Session SessionRecorder::startSession(const Handout &handout, const Student &student,
                                                       const QString &personalCode)
{
    const AnswerLog log(QUuid::createUuid(), handout.getLessonId(), student, personalCode, getCurrentTime());
    return std::make_shared<LessonSession>(handout, log,
                                           m_errors.check(m_logRepository.getAnsweredIds(log)).value_or({}));
}

void SessionRecorder::saveSession(const Session &session)
{
    m_errors.checkSave(m_logRepository.save(*session));
    m_pendingDirectories.emplace(session, m_directory);
    // Bounds the loss if a machine that is reset at each boot loses power. A study session has no checkpoint, since
    // "That's not me" must be able to discard it.
    if (session->getHandout().getType() == Handout::Type::Assessment && !m_checkpointTimer.isActive())
        m_checkpointTimer.start();
}

void SessionRecorder::discardSession(const Session &session)
{
    m_pendingDirectories.erase(session);
    m_errors.checkSave(m_logRepository.discard(*session));
}

void SessionRecorder::flush()
{
    m_checkpointTimer.stop();
    std::erase_if(m_pendingDirectories, [this](const auto &entry) {
        const auto &[session, directory] = entry;
        return m_logRepository.handIn(*session, directory).has_value();
    });
}

void SessionRecorder::exportSession(QWidget *owner, const Session &session)
{
    const Handout &handout = session->getHandout();
    const auto write = [this, session](const QString &path) { getOrThrow(m_logRepository.exportLogs(*session, path)); };
    FilePrompt(owner, tr("Save the results file"))
        .saveFile(SubmissionFile::createFileStem(handout, QDateTime::currentDateTime()), tr("Results"),
                  SubmissionFile::getExtension(handout), write, tr("Send this file to your teacher."));
}

} // namespace duelo
