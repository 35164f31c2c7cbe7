#pragma once

#include "core/classroom/handouts/handout_question.h"
#include "core/classroom/lessons/lesson.h"
#include "core/classroom/results/results.h"

namespace duelo {

/** What students are given of a Lesson: the content of its file. */
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    /** What a student does with it. */
    enum class Type {
        Study,      ///< Answers, with feedback.
        Assessment, ///< Enters a personal code, and answers without feedback. It holds no key.
        Correction, ///< Reads the keys of an assessment.
    };

    /** @throws InvalidValue if `title` is invalid, or there are not 1 to Lesson::MaxQuestions `questions`. */
    Handout(const QUuid &lessonId, const QString &title, Type type, QList<HandoutQuestion> questions);

    /** The handout of `lesson`, with no roster and no public key. @throws InvalidValue for a paper test. */
    static Handout create(const Lesson &lesson);

    /** The same with the keys, as a Type::Correction. */
    static Handout createCorrection(const Lesson &lesson);

    /** The student who types `name` in a lesson without a class. @throws InvalidValue if it is not a valid name. */
    static Student createTypedStudent(const QString &name);

    /** `title` as a portable file name, without an extension. */
    static QString createFileStem(const QString &title);

    /** The id of its Lesson. */
    QUuid getLessonId() const { return m_lessonId; }

    /** The display title. */
    const QString &getTitle() const { return m_title; }

    /** Study, assessment or correction. */
    Type getType() const { return m_type; }

    /** In the teacher's order. */
    const QList<HandoutQuestion> &getQuestions() const { return m_questions; }

    /** The questions that have their key; none in an assessment. */
    Questions getKeyedQuestions() const;

    /** The class and its students; empty if anyone may answer. A file of version 1 includes their matriculas. */
    const Results &getRoster() const { return m_roster; }

    /** Sets getRoster(). */
    void setRoster(const Results &roster) { m_roster = roster; }

    /** The students of the roster, with only their ids and display names. */
    QList<Student> getStudents() const;

    /** For display only: the teacher's copy decides what is late. */
    const std::optional<QDateTime> &getDeadline() const { return m_deadline; }

    /** Sets getDeadline(). */
    void setDeadline(const std::optional<QDateTime> &deadline) { m_deadline = deadline; }

    /** As Lesson::getDuelTerms(). */
    const std::optional<MatchTerms> &getDuelTerms() const { return m_duelTerms; }

    /** Sets getDuelTerms(). */
    void setDuelTerms(const std::optional<MatchTerms> &terms) { m_duelTerms = terms; }

    /** The key that results are encrypted to; empty in a file of version 1, whose results are a plain export. */
    const QByteArray &getPublicKey() const { return m_publicKey; }

    /** Sets getPublicKey(). */
    void setPublicKey(const QByteArray &key) { m_publicKey = key; }

private:
    QUuid m_lessonId;
    QString m_title;
    Type m_type;
    QList<HandoutQuestion> m_questions;
    Results m_roster;
    std::optional<QDateTime> m_deadline;
    std::optional<MatchTerms> m_duelTerms;
    QByteArray m_publicKey;
};

} // namespace duelo
