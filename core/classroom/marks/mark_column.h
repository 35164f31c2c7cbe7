#pragma once

#include "core/classroom/marks/mark_cell.h"
#include "core/classroom/marks/student_work.h"
#include "core/model/question/question.h"

#include <QBitArray>
#include <QDateTime>
#include <QHash>
#include <QSet>

namespace duelo {

/** One lesson, paper test or live class in the Gradebook: its questions, the work and the teacher's decisions. */
class MarkColumn {
    Q_DECLARE_TR_FUNCTIONS(MarkColumn)

public:
    static constexpr double MaxWeight = 100; ///< The minimum is 0, which leaves the column out of the mean.

    /** What the column is, which decides what earns credit. */
    enum class Kind {
        Study,      ///< Credit for each answer.
        Assessment, ///< Credit for each right first answer.
        Paper,      ///< Credit for each right answer.
        Live,       ///< Credit for each vote.
    };

    /** `issueDate` is by the teacher's clock. The weight is 1, and the column is assigned to everyone. */
    MarkColumn(const QUuid &id, Kind kind, QString title, QDate issueDate, Questions questions);

    /** The id of the lesson or live class. */
    QUuid getId() const { return m_id; }

    /** What the column is. */
    Kind getKind() const { return m_kind; }

    /** The translated name of getKind(). */
    QString getKindName() const;

    /** The translated formula of a cell. */
    QString getRuleText() const;

    /** The lesson's title. */
    const QString &getTitle() const { return m_title; }

    /** The day of the deadline or, without one, the issue date. A Period selects whole columns by it. */
    QDate getDate() const { return m_deadline.isValid() ? m_deadline.date() : m_issueDate; }

    /** A null `deadline` removes it. */
    void setDeadline(const QDateTime &deadline) { m_deadline = deadline; }

    /** Whether missing work counts at `now`: after the deadline or, without one, once any student has work. */
    bool isDue(const QDateTime &now) const { return m_deadline.isValid() ? now > m_deadline : !m_work.isEmpty(); }

    /** With the teacher's keys, including the voided ones. */
    const Questions &getQuestions() const { return m_questions; }

    /** Whether the question at `index` is left out of every student's mark. */
    bool isVoided(qsizetype index) const { return m_voided.testBit(index); }

    /** Sets isVoided() for each question whose id is `questionId`. */
    void setVoided(const QUuid &questionId, bool isVoided);

    /** The column's weight in the mean. */
    double getWeight() const { return m_weight; }

    /** @throws InvalidValue unless `weight` is from 0 to MaxWeight. */
    void setWeight(double weight);

    /** Limits the students who can be missing to `studentIds`. */
    void setAssignedIds(const QSet<QUuid> &studentIds) { m_assignedIds = studentIds; }

    /**
     * Sets the questions that GivenAnswer::getQuestionIndex() indexes, by default getQuestions(). Each is matched to a
     * question of the column by its id. Call it before addWork().
     */
    void setQuestionVersions(const Questions &versions);

    /** The version of the question that `answer` responds to. */
    const Question &getQuestionVersion(const GivenAnswer &answer) const
    {
        return m_versions[answer.getQuestionIndex()];
    }

    /** Adds `work`. If the student already has some, the existing responses are kept and only blanks are filled. */
    void addWork(const QUuid &studentId, const StudentWork &work);

    /** One entry per question of getQuestions(): the student's first answer, or nullopt. */
    QList<std::optional<GivenAnswer>> findAnswers(const QUuid &studentId) const;

    /** The student's work; nullopt if there is none. */
    std::optional<StudentWork> findWork(const QUuid &studentId) const;

    /** The teacher's decision; a default-constructed one if there is none. */
    MarkAdjustment getAdjustment(const QUuid &studentId) const { return m_adjustments.value(studentId); }

    /** Sets getAdjustment(). */
    void setAdjustment(const QUuid &studentId, const MarkAdjustment &adjustment)
    {
        m_adjustments.insert(studentId, adjustment);
    }

    /** Per question of getQuestions(): the right answers, out of the students' own answers to it. */
    QList<Tally> computeQuestionTallies() const;

    /** The student's state and mark. `isColumnDue` is isDue(), which the caller computes once for all students. */
    MarkCell computeCell(const QUuid &studentId, bool isColumnDue) const;

private:
    bool isRight(const GivenAnswer &answer) const { return getQuestionVersion(answer).isRight(answer.getCode()); }
    qsizetype getQuestionIndex(const GivenAnswer &answer) const { return m_questionIndexes[answer.getQuestionIndex()]; }
    MarkCell::State computeState(const QUuid &studentId, bool isComplete, bool isColumnDue) const;

    QUuid m_id;
    Kind m_kind;
    QString m_title;
    QDate m_issueDate;
    QDateTime m_deadline;
    Questions m_questions;
    Questions m_versions;
    QList<qsizetype> m_questionIndexes; // Per version: an index in m_questions, or -1.
    QBitArray m_voided;
    double m_weight = 1;
    std::optional<QSet<QUuid>> m_assignedIds;
    QHash<QUuid, StudentWork> m_work;
    QHash<QUuid, MarkAdjustment> m_adjustments;
};

} // namespace duelo
