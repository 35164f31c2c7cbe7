#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/classroom/classes/student.h"
#include "core/classroom/lessons/lesson.h"
#include "core/classroom/results/identity_decisions.h"
#include "core/classroom/results/merge_policy.h"
#include "core/classroom/results/played_match.h"
#include "core/classroom/results/question_flag.h"
#include "core/classroom/results/submission.h"
#include "core/model/question/question.h"

#include <functional>
#include <set>

namespace duelo {

/** The results of one or more machines, in memory: the content of an export, and the input of reports and marks. */
class Results {
public:
    /** Adds a student. If the id is present, only fills in a missing name or enrolment number. */
    void addStudent(const Student &student);

    /** Adds a version of a question unless an equal one is present. @return its index in getQuestions(). */
    int addQuestion(const Question &question);

    /** Adds a match. If its id is present, `policy` decides which copy is kept. */
    void addMatch(const PlayedMatch &match, const MergePolicy &policy = {});

    /** Adds a practice answer unless one with the same MergePolicy::PracticeKey is present. */
    void addPractice(const PracticeAnswer &practice);

    /** Adds a flag unless its id is present. */
    void addFlag(const QuestionFlag &flag);

    /** Adds a class unless its id is present. */
    void addClass(const SchoolClass &schoolClass);

    /** Adds a lesson unless its id is present. */
    void addLesson(const Lesson &lesson);

    /** Adds a submission, or replaces that of the same lesson and student. */
    void setSubmission(const Submission &submission);

    /** Records whether two ids are the same person. ResultsRepository::saveDecisions() persists it. */
    void setIdentityDecision(const QUuid &first, const QUuid &second, bool isSamePerson)
    {
        m_identities.setDecision(first, second, isSamePerson);
    }

    /** Adds the content of `other` under the default MergePolicy. */
    void merge(const Results &other);

    /**
     * The same under `policy`. `regrade` maps each question to one with the same alternatives and possibly another key.
     */
    void mergeRegraded(const Results &other, const MergePolicy &policy,
                       const std::function<Question(const Question &)> &regrade);

    /** Removes the matches for which `predicate` is false. */
    void filterMatches(const std::function<bool(const PlayedMatch &)> &predicate);

    /** Removes the practice answers and votes for which `predicate` is false. */
    void filterPractice(const std::function<bool(const PracticeAnswer &)> &predicate);

    /** One student per id, in insertion order. */
    const QList<Student> &getStudents() const { return m_students; }

    /** The student with `id`. */
    std::optional<Student> findStudent(const QUuid &id) const;

    /** One student per person, excluding outsiders. Of a person's ids, the one with the most details is used. */
    QList<Student> getPersons() const;

    /** Whether `id` is present only as an opponent or a possible duplicate of a member of the selected class. */
    bool isOutsider(const QUuid &id) const { return m_memberIds && !m_memberIds->contains(id); }

    /** Marks every student not in `ids` as an outsider. */
    void setMemberIds(const QSet<QUuid> &ids) { m_memberIds = ids; }

    /** Every answered version of a question. The versions of a corrected question share its id. */
    const Questions &getQuestions() const { return m_questions; }

    /** Each match once. */
    const QList<PlayedMatch> &getMatches() const { return m_matches; }

    /** Each practice answer once. */
    const QList<PracticeAnswer> &getPracticeAnswers() const { return m_practice; }

    /** The teacher's lessons, in insertion order. They are never exported. */
    const QList<Lesson> &getLessons() const { return m_lessons; }

    /** The lesson with `id`, or null. */
    const Lesson *findLesson(const QUuid &id) const;

    /** One per lesson and student id. They are never exported. */
    const QList<Submission> &getSubmissions() const { return m_submissions; }

    /** The submission of a student for a lesson, or null. */
    const Submission *findSubmission(const QUuid &lessonId, const QUuid &studentId) const;

    /** Adds each answer of getSubmissions() to getPracticeAnswers() as a vote, so that it counts in reports. */
    void addSubmissionsAsVotes();

    /** Grades `answer`, which must belong to these results. */
    bool isRight(const GivenAnswer &answer) const
    {
        return m_questions[answer.getQuestionIndex()].isRight(answer.getCode());
    }

    /** The open flags. */
    QList<QuestionFlag> getFlags() const { return m_flags.values(); }

    /** The classes that the students are in. */
    QList<SchoolClass> getClasses() const { return m_classes.values(); }

    /** The name that the exporting machine gave a lesson's results; empty for a full export. */
    const QString &getOrigin() const { return m_origin; }

    /** Sets getOrigin(). */
    void setOrigin(const QString &origin) { m_origin = origin; }

    /** The answer keys of the database that these results were read from. They are neither exported nor merged. */
    const Questions &getAnswerKeys() const { return m_answerKeys; }

    /** Sets getAnswerKeys(). */
    void setAnswerKeys(const Questions &keys) { m_answerKeys = keys; }

    /** The MergePolicy::hashId() of each id erased in that database. They are neither exported nor merged. */
    const QSet<QByteArray> &getErasedDigests() const { return m_erasedDigests; }

    /** Sets getErasedDigests(). */
    void setErasedDigests(const QSet<QByteArray> &digests) { m_erasedDigests = digests; }

    /** The identity decisions. */
    const IdentityDecisions &getIdentities() const { return m_identities; }

private:
    QList<Student> m_students;
    Questions m_questions;
    QList<PlayedMatch> m_matches;
    QList<PracticeAnswer> m_practice;
    QMap<QUuid, QuestionFlag> m_flags;
    QMap<QUuid, SchoolClass> m_classes;
    QList<Lesson> m_lessons;
    QList<Submission> m_submissions;
    IdentityDecisions m_identities;
    std::optional<QSet<QUuid>> m_memberIds;
    QString m_origin;
    Questions m_answerKeys;
    QSet<QByteArray> m_erasedDigests;
    QHash<QUuid, qsizetype> m_studentIndexes;
    QMultiHash<size_t, int> m_questionIndexes;
    QHash<QUuid, qsizetype> m_matchIndexes;
    QHash<std::pair<QUuid, QUuid>, qsizetype> m_submissionIndexes;
    std::set<MergePolicy::PracticeKey> m_practiceKeys;
};

} // namespace duelo
