#pragma once

#include "core/classroom/results/results.h"
#include "core/storage/sql/question_table.h"

namespace duelo {

/** Reads and writes the rows of lessons and submissions. It caches row keys, so create one per operation. */
class LessonTable {
    Q_DECLARE_TR_FUNCTIONS(LessonTable)

public:
    /** `database` must outlive it. */
    explicit LessonTable(Database &database) : m_database(database), m_questions(database) {}

    /** The lessons that satisfy the SQL `condition` with `values`, in order of issue. */
    QList<Lesson> loadLessons(const QString &condition = "1", const QVariantList &values = {});

    /** Inserts or updates `lesson`. If it is stored, it must extend the history that loadLessons() returned. */
    void saveLesson(const Lesson &lesson);

    /** Deletes a lesson with its submissions, their sources, and its adjustments of marks. */
    void removeLesson(const QUuid &lessonId);

    /** Adds to `results` the lessons that loadLessons() has returned, and their submissions that satisfy `condition`.
     */
    void loadSubmissions(Results &results, const QString &condition = "1");

    /** Inserts or updates `submission`, which belongs to the Results of loadSubmissions(). `sourceKey` may be null. */
    void saveSubmission(const Submission &submission, const QVariant &sourceKey);

private:
    struct LessonRow {
        qint64 key = 0;
        QList<int> numbers;        // The stored number of each question of the history. Salvage may leave gaps.
        QList<int> resultsIndexes; // The index in the Results of each question of the history.
    };

    std::optional<Lesson> readLesson(const RowCursor &row);

    Database &m_database;
    QuestionTable m_questions;
    QList<Lesson> m_lessons;
    QHash<QUuid, LessonRow> m_rows;
};

} // namespace duelo
