#pragma once

#include "core/classroom/classes/student.h"
#include "core/model/question/question.h"

#include <QDateTime>

namespace duelo {

/** A student's report that a question or its key seems wrong. */
class QuestionFlag {
public:
    static constexpr int MaxNoteLength = 300; ///< In characters; a longer note is truncated.

    /** `student` is empty for a guest. */
    QuestionFlag(const QUuid &id, std::optional<Student> student, Question question, const QString &note,
                 QDateTime time)
        : m_id(id), m_student(std::move(student)), m_question(std::move(question)),
          m_note(note.simplified().left(MaxNoteLength)), m_time(std::move(time))
    {
    }

    /** The same on every machine. */
    QUuid getId() const { return m_id; }

    /** The student who raised it; nothing for a guest. */
    const std::optional<Student> &getStudent() const { return m_student; }

    /** That student's id; null for a guest. */
    QUuid getPlayerId() const { return m_student ? m_student->getId() : QUuid(); }

    /** The question as the student saw it. Its id is that of the question in the bank. */
    const Question &getQuestion() const { return m_question; }

    /** The student's reason; may be empty. */
    const QString &getNote() const { return m_note; }

    /** When it was raised. */
    const QDateTime &getTime() const { return m_time; }

private:
    QUuid m_id;
    std::optional<Student> m_student;
    Question m_question;
    QString m_note;
    QDateTime m_time;
};

} // namespace duelo
