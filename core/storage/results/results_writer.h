#pragma once

#include "core/classroom/lessons/teacher_answer_key.h"
#include "core/classroom/results/results.h"
#include "core/storage/players/roster_importer.h"
#include "core/storage/results/source_repository.h"
#include "core/storage/sql/lesson_table.h"
#include "core/storage/sql/question_table.h"

namespace duelo {

/**
 * Inserts imported results into the same tables as local ones, under a MergePolicy. Create one per transaction.
 *
 * The table source_X maps each imported row of table X to its sources. A row with no source is local, and no import
 * changes it.
 */
class ResultsImporter {
public:
    /** `database` and `summary` must outlive it. */
    ResultsImporter(Database &database, TeacherAnswerKey answerKey, ImportSummary &summary);

    /** See MergePolicy::addSourceErasures(). Call it for every source before the first write(). */
    void addSourceErasures(const QSet<QByteArray> &digests) { m_policy.addSourceErasures(digests); }

    /** Stores what is new in `source`, and records it under `sourceName`. */
    void write(const Results &source, const QString &sourceName);

    /** Stores the submissions of `results` that `ids` name by lesson and student, with their new students and flags. */
    void writeSubmissions(const Results &results, const std::set<std::pair<QUuid, QUuid>> &ids, LessonTable &table);

private:
    /** One version of an imported question, and its stored row. */
    struct QuestionVersion {
        qint64 key = 0; // 0 until it is needed.
        std::optional<Question> regraded;
        std::optional<Question> reference; // The teacher's question, if its key differs.
    };

    void selectSource(const QString &name);
    void writeStudent(const Student &student);
    void writeRoster(const Results &results);
    std::optional<PlayedMatch> resolveMatch(const PlayedMatch &match, qint64 key) const;
    void writeMatch(PlayedMatch match);
    void writeSeat(const PlayedMatch &match, qint64 key, int seat);
    void writeAnswers(const PlayedMatch &match, qint64 key);
    void writePractice(const PracticeAnswer &practice);
    void writeFlag(const QuestionFlag &flag);
    const QuestionVersion &storeQuestionVersion(const GivenAnswer &answer);
    bool isImported(const QString &table, qint64 key) const;
    void linkToSource(const QString &table, qint64 key);
    void linkIfImported(const QString &table, qint64 key);

    Database &m_database;
    TeacherAnswerKey m_answerKey;
    MergePolicy m_policy;
    IdentityDecisions m_identities;
    ImportSummary &m_summary;
    RosterImporter m_rosterImporter;
    QuestionTable m_questions;
    QSet<qint64> m_importedPlayerKeys;
    Results m_questionIndex; // Deduplicates the questions of all sources, so that each is graded and hashed once.
    QList<QuestionVersion> m_versions; // Indexed like the questions of m_questionIndex.

    // State of the current source.
    qint64 m_sourceKey = 0;
    QString m_sourceName;
    QList<int> m_questionIndexes;
    QSet<int> m_conflictIndexes;
};

} // namespace duelo
