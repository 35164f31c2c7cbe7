#pragma once

#include "core/classroom/handouts/answer_log.h"
#include "core/classroom/results/results.h"

namespace duelo {

/**
 * Merges students' AnswerLog objects into the submissions of the teacher's Results.
 *
 * An answer is dated by the student's clock only if that time lies between the lesson's issue and the collection, and
 * by the collection otherwise. The earliest answer to each question is kept, so collecting again changes nothing.
 */
class SubmissionCollector {
    Q_DECLARE_TR_FUNCTIONS(SubmissionCollector)

public:
    /** Returns the personal code of a student in an assessment. */
    using CodeProvider = std::function<QString(const QUuid &lessonId, const QUuid &studentId)>;

    /** `results` holds the lessons, and must outlive it. `collectionTime` is by the teacher's clock. */
    SubmissionCollector(Results &results, const QDateTime &collectionTime, CodeProvider provideCode)
        : m_results(results), m_collectionTime(collectionTime.toMSecsSinceEpoch()),
          m_provideCode(std::move(provideCode))
    {
    }

    /**
     * Adds the `logs` of one file, or none of them. Those of an erased student are ignored.
     * @return the number of answers that were stored. @throws InvalidValue with the cause.
     */
    int addLogs(const QList<AnswerLog> &logs);

private:
    /** A question of a lesson's history, with the order in which its Handout has the alternatives. */
    struct IssuedQuestion {
        int resultsIndex = 0;
        QList<int> order;
    };

    const Lesson &authenticate(const QList<AnswerLog> &logs) const;
    const IssuedQuestion &findQuestion(const Lesson &lesson, const QUuid &fingerprint);
    GivenAnswer resolveAnswer(const Lesson &lesson, const LoggedAnswer &logged);
    qint64 resolveTime(const Lesson &lesson, qint64 claimedTime) const;
    int mergeAnswers(const Lesson &lesson, const AnswerLog &log, Submission &submission);

    Results &m_results;
    qint64 m_collectionTime;
    CodeProvider m_provideCode;
    QHash<QUuid, QHash<QUuid, IssuedQuestion>> m_issuedQuestions; // By lesson id, then by fingerprint.
};

} // namespace duelo
