#pragma once

#include "core/classroom/handouts/answer_log.h"
#include "core/classroom/handouts/handout.h"
#include "core/match/attempt.h"

namespace duelo {

/** One student's work on a Handout, from confirming their name until they stop. It fills an AnswerLog. */
class LessonSession {
    Q_DECLARE_TR_FUNCTIONS(LessonSession)

public:
    /**
     * Skips the questions in `answeredIds`. The order depends only on the lesson and the student: alternatives are
     * shuffled, and so are the questions of an assessment.
     */
    LessonSession(Handout handout, AnswerLog log, const QSet<QUuid> &answeredIds);

    /** The lesson. */
    const Handout &getHandout() const { return m_handout; }

    /** The answers of this session. */
    const AnswerLog &getLog() const { return m_log; }

    /** The ids of the lesson's questions that were answered in this session or an earlier one. */
    const QSet<QUuid> &getAnsweredIds() const { return m_answeredIds; }

    /** Whether every question is answered. */
    bool isOver() const { return m_pendingIndexes.isEmpty(); }

    /** Asks every question again. The first answers still are those that count. */
    void restart();

    /** The one-based number of the open question. */
    int getQuestionNumber() const
    {
        return static_cast<int>(m_handout.getQuestions().size() - m_pendingIndexes.size()) + 1;
    }

    /** The open question, as this student sees it. The session must not be over. */
    QuestionView getQuestion() const;

    /** Answers the open question at `time`, and advances. @throws InvalidValue if `response` is empty or none is open.
     */
    void submitResponse(const Response &response, qint64 time);

    /** Logs an answer that was given in a duel on the lesson's questions. A timeout is no answer. */
    void addDuelAttempt(const Attempt &attempt, qint64 time);

    /** Logs the student's `note` that the question `questionId` seems wrong. */
    void addFlag(const QUuid &questionId, const QString &note);

    /** This session's answers with their keys; none in an assessment. */
    const QList<Attempt> &getAttempts() const { return m_attempts; }

private:
    QList<int> getAlternativeOrder(const HandoutQuestion &question) const;
    void logAnswer(int index, const Response &response, qint64 time);

    Handout m_handout;
    AnswerLog m_log;
    QHash<QUuid, int> m_indexesById;
    QSet<QUuid> m_answeredIds;
    QList<int> m_pendingIndexes;
    QList<Attempt> m_attempts;
};

} // namespace duelo
