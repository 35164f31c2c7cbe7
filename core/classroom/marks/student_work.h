#pragma once

#include "core/classroom/results/played_match.h"

namespace duelo {

/** One student's first answers in one MarkColumn. */
class StudentWork {
public:
    /** How the answers were given. */
    enum class Origin {
        OnTime, ///< By the student, with no deadline missed.
        Late,   ///< By the student, after the deadline.
        Team,   ///< By a team of which the student is a member.
    };

    /** `answers` has at most one per question. */
    explicit StudentWork(QList<GivenAnswer> answers, Origin origin = Origin::OnTime)
        : m_answers(std::move(answers)), m_origin(origin)
    {
    }

    /** In any order. */
    const QList<GivenAnswer> &getAnswers() const { return m_answers; }

    /** How the answers were given. */
    Origin getOrigin() const { return m_origin; }

private:
    QList<GivenAnswer> m_answers;
    Origin m_origin;
};

} // namespace duelo
