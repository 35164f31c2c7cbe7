#pragma once

#include "core/classroom/handouts/handout.h"
#include "core/formats/lessons/teacher_key.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** The teacher's lessons, their files for students, and the responses to paper tests. */
class LessonRepository {
    Q_DECLARE_TR_FUNCTIONS(LessonRepository)

public:
    /** `database` must outlive it. */
    explicit LessonRepository(Database &database) : m_database(database) {}

    /** Every lesson, in order of issue. */
    StoreResult<QList<Lesson>> getAll() const;

    /** The lesson with `id`. */
    StoreResult<std::optional<Lesson>> find(const QUuid &id) const;

    /** The number of students who have handed in, by lesson id. */
    StoreResult<QHash<QUuid, int>> countSubmissions() const;

    /** Inserts or updates `lesson`, and stores its answer keys. @return it as stored: its first issue time is kept. */
    StoreResult<Lesson> save(const Lesson &lesson);

    /**
     * Saves `lesson` and writes its Handout to `path`, or does neither. The first call creates the TeacherKey. An
     * assessment needs a class with students.
     */
    StoreResult<void> issue(const Lesson &lesson, const QString &path);

    /** Writes the keys of the assessment `lessonId` to `path`, and ends its deadline: later work is late. */
    StoreResult<void> issueCorrection(const QUuid &lessonId, const QString &path);

    /** Each student of the class of `lesson`, sorted by label, with their normalised PersonalCode. */
    StoreResult<QList<std::pair<Student, QString>>> getPersonalCodes(const Lesson &lesson);

    /** Deletes a lesson with its submissions and its adjustments of marks. */
    StoreResult<void> remove(const QUuid &lessonId);

    /** Replaces a student's submission with `responses` to Lesson::getQuestions(), in order. An empty one is a blank.
     */
    StoreResult<void> savePaperResponses(const QUuid &lessonId, const QUuid &studentId,
                                         const QList<Response> &responses);

    /** Deletes a student's submission. */
    StoreResult<void> removeSubmission(const QUuid &lessonId, const QUuid &studentId);

private:
    Lesson getExisting(const QUuid &id) const;
    Results loadRoster(const QUuid &classId) const;
    TeacherKey loadOrCreateKey();
    void saveAndWrite(const Lesson &lesson, Handout handout, const QString &path);

    Database &m_database;
};

} // namespace duelo
