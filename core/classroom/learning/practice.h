#pragma once

#include "core/classroom/learning/progress.h"
#include "core/match/attempt.h"
#include "core/match/question_view.h"

namespace duelo {

/** An unranked solo session: questions due for revision, then others from a bank. */
class Practice {
    Q_DECLARE_TR_FUNCTIONS(Practice)

public:
    static constexpr int DefaultLength = 10; ///< The default number of questions.

    /**
     * Selects up to `length` distinct questions, in their current version in `bank`. The order is: due for revision,
     * never answered, answered and not scheduled, scheduled but not yet due.
     */
    Practice(const Progress &progress, const Questions &bank, quint32 seed, int length = DefaultLength);

    /** How many questions the session has; 0 if the bank is empty. */
    int getLength() const { return static_cast<int>(m_questions.size()); }

    /** Whether every question has been answered. */
    bool isOver() const { return m_attempts.size() == m_questions.size(); }

    /** Whether the open question was due for revision. */
    bool isRevision() const { return m_attempts.size() < m_revisionCount; }

    /** Such as "Question 3 of 10". */
    QString getProgressText() const;

    /** The open question without its key; nullopt once the session is over. */
    std::optional<QuestionView> getQuestion() const;

    /** The open question with its key, for preloading. Not for screens. */
    const Question &getOpenQuestion() const { return m_questions.at(m_attempts.size()); }

    /** The open question's alternatives, without the key. */
    QStringList getAlternatives() const;

    /**
     * Answers the open question and advances. The caller stores and displays the result.
     * @throws InvalidValue if `response` is empty or invalid, or the session is over.
     */
    Attempt submitResponse(const Response &response);

    /** The attempts so far. */
    const QList<Attempt> &getAttempts() const { return m_attempts; }

    /** The session's accuracy, by topic and overall. */
    const Scorecard &getScorecard() const { return m_scorecard; }

private:
    Questions m_questions;
    int m_revisionCount = 0;
    QList<Attempt> m_attempts;
    Scorecard m_scorecard;
};

} // namespace duelo
