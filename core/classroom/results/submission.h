#pragma once

#include "core/classroom/results/played_match.h"

namespace duelo {

/** All the collected work of one student on one lesson: the first answer to each question. */
class Submission {
public:
    /** `startTime` dates it while it has no answer. Times are in milliseconds since the Unix epoch. */
    Submission(const QUuid &lessonId, const QUuid &studentId, qint64 startTime)
        : m_lessonId(lessonId), m_studentId(studentId), m_startTime(startTime)
    {
    }

    /** The id of its Lesson. */
    QUuid getLessonId() const { return m_lessonId; }

    /** The id of its Student. */
    QUuid getStudentId() const { return m_studentId; }

    /** When the student was first seen to work on the lesson. */
    qint64 getStartTime() const { return m_startTime; }

    /** The time of the last answer, or getStartTime(); the argument for Lesson::isLate(). */
    qint64 getTime() const
    {
        return m_answers.isEmpty() ? m_startTime : std::ranges::max(m_answers, {}, &GivenAnswer::getTime).getTime();
    }

    /** Whether some answer came with an impossible time, and is dated by its first collection instead. */
    bool hasClockError() const { return m_hasClockError; }

    /** Sets hasClockError(). */
    void setClockError(bool hasError) { m_hasClockError = hasError; }

    /**
     * At most one per question id. Each indexes, in Results::getQuestions(), the version that the student saw, which
     * the teacher may since have edited or removed: match it to Lesson::getQuestions() by Question::getId().
     */
    const QList<GivenAnswer> &getAnswers() const { return m_answers; }

    /** Replaces the answers. */
    void setAnswers(QList<GivenAnswer> answers) { m_answers = std::move(answers); }

private:
    QUuid m_lessonId;
    QUuid m_studentId;
    qint64 m_startTime;
    QList<GivenAnswer> m_answers;
    bool m_hasClockError = false;
};

} // namespace duelo
