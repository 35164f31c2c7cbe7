#pragma once

#include "core/classroom/classes/student.h"
#include "core/model/question/response.h"

#include <QMap>

namespace duelo {

/** One ungraded response in an AnswerLog. */
class LoggedAnswer {
public:
    /** Stores its arguments. */
    LoggedAnswer(const QUuid &fingerprint, ResponseCode code, qint64 time)
        : m_fingerprint(fingerprint), m_code(std::move(code)), m_time(time)
    {
    }

    /** The HandoutQuestion::getFingerprint() of its question. */
    QUuid getFingerprint() const { return m_fingerprint; }

    /** The response, with the alternatives in the order of the Handout. */
    const ResponseCode &getCode() const { return m_code; }

    /** In milliseconds since the Unix epoch, by the student's clock, which may be wrong. */
    qint64 getTime() const { return m_time; }

private:
    QUuid m_fingerprint;
    ResponseCode m_code;
    qint64 m_time;
};

/** What one student did in one session of a lesson, as it is sent to the teacher. */
class AnswerLog {
public:
    /** `personalCode` is empty unless the lesson is an assessment. */
    AnswerLog(const QUuid &id, const QUuid &lessonId, Student student, QString personalCode, qint64 startTime)
        : m_id(id), m_lessonId(lessonId), m_student(std::move(student)), m_personalCode(std::move(personalCode)),
          m_startTime(startTime)
    {
    }

    /** The id of the session. */
    QUuid getId() const { return m_id; }

    /** The id of its Lesson. */
    QUuid getLessonId() const { return m_lessonId; }

    /** Who answered. */
    const Student &getStudent() const { return m_student; }

    /** The normalised code that proves who answered. */
    const QString &getPersonalCode() const { return m_personalCode; }

    /** When the session began, as LoggedAnswer::getTime(). */
    qint64 getStartTime() const { return m_startTime; }

    /** In the order in which they were given. */
    const QList<LoggedAnswer> &getAnswers() const { return m_answers; }

    /** Appends `answer`. */
    void addAnswer(const LoggedAnswer &answer) { m_answers.append(answer); }

    /** The student's note on each question that they contested, by fingerprint. */
    const QMap<QUuid, QString> &getFlags() const { return m_flags; }

    /** Adds an entry to getFlags(), replacing an earlier one. */
    void addFlag(const QUuid &fingerprint, const QString &note) { m_flags.insert(fingerprint, note); }

private:
    QUuid m_id;
    QUuid m_lessonId;
    Student m_student;
    QString m_personalCode;
    qint64 m_startTime;
    QList<LoggedAnswer> m_answers;
    QMap<QUuid, QString> m_flags;
};

} // namespace duelo
