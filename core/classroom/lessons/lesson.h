#pragma once

#include "core/match/match_terms.h"

#include <QDateTime>

namespace duelo {

/** An assignment in the teacher's records. Students get a Handout of it, and return a Submission. */
class Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)

public:
    static constexpr int MaxTitleLength = 100; ///< In characters.
    static constexpr int MaxQuestions = 5000;  ///< Maximum number of questions.

    /** Determines what students see, and how the lesson is marked. */
    enum class Purpose {
        Study,      ///< Feedback after each answer; marked for completion.
        Assessment, ///< No key reaches the student; marked for right first answers over all questions.
        Paper,      ///< A printed test, marked as an assessment. The teacher enters the responses.
    };

    /** Per printed question: its index in getQuestions(), and the index there of each printed alternative. */
    using PrintOrder = QList<std::pair<int, QList<int>>>;

    /** @throws InvalidValue if `id` is null, `title` is blank or too long, or as setQuestions(). */
    Lesson(const QUuid &id, const QString &title, Purpose purpose, const Questions &questions);

    /** The questions of `bank` that match `topics`, `levels` and `language`. An empty filter matches all. */
    static Questions filterQuestions(const Questions &bank, const QStringList &topics, const QList<int> &levels,
                                     const QString &language);

    /** The `questions` whose statement, alternatives or topic have each word of `search`, ignoring case and accents. */
    static Questions searchQuestions(Questions questions, const QString &search);

    /** The translated name of `purpose`. */
    static QString getPurposeName(Purpose purpose);

    /** The identifier of `purpose` in the database and in files. */
    static QString getPurposeId(Purpose purpose);

    /** Inverse of getPurposeId(). @throws InvalidValue if `id` is unknown. */
    static Purpose parsePurpose(const QString &id);

    /** Returns `title` simplified. @throws InvalidValue if it is blank or longer than MaxTitleLength. */
    static QString validateTitle(const QString &title);

    /** The same on every machine, and in every reissue. */
    QUuid getId() const { return m_id; }

    /** The display title. */
    const QString &getTitle() const { return m_title; }

    /** @throws InvalidValue as validateTitle(). */
    void setTitle(const QString &title) { m_title = validateTitle(title); }

    /** It never changes, since the file of a Study lesson has disclosed the keys. */
    Purpose getPurpose() const { return m_purpose; }

    /** The current questions with their keys. Each has a distinct id. */
    const Questions &getQuestions() const { return m_questions; }

    /**
     * Replaces the questions, dropping repeated ids. The former ones stay in getQuestionHistory(), with the new keys.
     * @throws InvalidValue unless there are 1 to MaxQuestions.
     */
    void setQuestions(const Questions &questions);

    /** Every version of a question that was ever issued, since an old file may still be answered. It only grows. */
    const Questions &getQuestionHistory() const { return m_questionHistory; }

    /** Restores getQuestionHistory() from storage. */
    void setQuestionHistory(const Questions &history) { m_questionHistory = history; }

    /** The target class; null if anyone may answer under a typed name. */
    QUuid getClassId() const { return m_classId; }

    /** Sets getClassId(). */
    void setClassId(const QUuid &classId) { m_classId = classId; }

    /** When it was first saved, by the teacher's clock; invalid before that. */
    const QDateTime &getIssueTime() const { return m_issueTime; }

    /** Sets getIssueTime(). */
    void setIssueTime(const QDateTime &time) { m_issueTime = time; }

    /** The last instant at which work is on time; nullopt if there is none. */
    const std::optional<QDateTime> &getDeadline() const { return m_deadline; }

    /** Sets getDeadline(). */
    void setDeadline(const std::optional<QDateTime> &deadline) { m_deadline = deadline; }

    /** Whether `time`, in milliseconds since the Unix epoch, is after the deadline. */
    bool isLate(qint64 time) const { return m_deadline && time > m_deadline->toMSecsSinceEpoch(); }

    /** The terms under which students may also answer in a duel; nullopt if each works alone. */
    const std::optional<MatchTerms> &getDuelTerms() const { return m_duelTerms; }

    /** @throws InvalidValue if `terms` are given for another purpose than Study, or name an unknown mode. */
    void setDuelTerms(const std::optional<MatchTerms> &terms);

    /** When the correction of an Assessment first disclosed its keys; nullopt before that. */
    const std::optional<QDateTime> &getCorrectionTime() const { return m_correctionTime; }

    /** Records that the keys were disclosed at `time`, and moves a later or missing deadline to it. */
    void issueCorrection(const QDateTime &time);

    /** For Paper: the shuffle of each version. It is stored, since a corrected key would change a recomputed one. */
    const QList<PrintOrder> &getPrintOrders() const { return m_printOrders; }

    /** Restores getPrintOrders(). @throws InvalidValue unless each is a permutation of the questions. */
    void setPrintOrders(const QList<PrintOrder> &orders);

    /** Sets getPrintOrders() from `versions`, each a shuffle of getQuestions(). @throws InvalidValue otherwise. */
    void setPrintedVersions(const QList<Questions> &versions);

    /** The questions of the zero-based `version` as printed. */
    Questions getPrintedQuestions(int version) const;

    /** Maps `responses`, in the printed order of `version`, to responses to getQuestions(), in that order. */
    QList<Response> unshuffleResponses(int version, const QList<Response> &responses) const;

private:
    QUuid m_id;
    QString m_title;
    Purpose m_purpose;
    Questions m_questions;
    Questions m_questionHistory;
    QUuid m_classId;
    QDateTime m_issueTime;
    std::optional<QDateTime> m_deadline;
    std::optional<MatchTerms> m_duelTerms;
    QList<PrintOrder> m_printOrders;
    std::optional<QDateTime> m_correctionTime;
};

} // namespace duelo
