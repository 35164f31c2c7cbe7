#pragma once

#include "core/model/question/question.h"

#include <QHash>

namespace duelo {

/** The teacher's questions, used to grade imported or outdated versions of the same questions. */
class TeacherAnswerKey {
public:
    /** Of two questions with the same id or content, the later one is used. */
    explicit TeacherAnswerKey(const Questions &questions);

    /** The teacher's version of `question`, if its right answers differ. */
    std::optional<Question> findConflicting(const Question &question) const;

    /**
     * Returns `question` with the teacher's key, matched by the texts of the alternatives. Returns it unchanged if
     * there is no conflict, or if the teacher's key does not fit its kind and alternatives.
     */
    Question applyTo(const Question &question) const;

    /** The texts of the right alternatives, sorted. */
    static QStringList getRightTexts(const Question &question);

private:
    Questions m_questions;
    QHash<QUuid, qsizetype> m_byContent;
    QHash<QUuid, qsizetype> m_byId;
};

} // namespace duelo
