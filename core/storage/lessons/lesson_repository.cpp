#include "core/storage/lessons/lesson_repository.h"

#include "core/files/output_files.h"
#include "core/formats/lessons/lesson_file.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/results/answer_key_repository.h"
#include "core/storage/sql/lesson_table.h"

#include <QFileInfo>

namespace duelo {

StoreResult<QList<Lesson>> LessonRepository::getAll() const
{
    return m_database.tryRun([&] { return LessonTable(m_database).loadLessons(); });
}

StoreResult<std::optional<Lesson>> LessonRepository::find(const QUuid &id) const
{
    return m_database.tryRun([&] {
        const QList<Lesson> found = LessonTable(m_database).loadLessons("id = ?", {id});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

Lesson LessonRepository::getExisting(const QUuid &id) const
{
    const std::optional<Lesson> lesson = getOrThrow(find(id));
    if (!lesson)
        throw InvalidValue(tr("That lesson is not in the records."));
    return *lesson;
}

StoreResult<QHash<QUuid, int>> LessonRepository::countSubmissions() const
{
    return m_database.tryRun([&] {
        QHash<QUuid, int> counts;
        RowCursor row =
            m_database.execute("SELECT id, (SELECT count(*) FROM submissions WHERE lesson = l.key) FROM lessons l");
        while (row.next())
            counts.insert(row.getUuid(0), row.getInt(1));
        return counts;
    });
}

StoreResult<Lesson> LessonRepository::save(const Lesson &lesson)
{
    return m_database.tryRun([&] {
        Lesson saved = lesson;
        m_database.writeAtomically([&] {
            LessonTable table(m_database);
            const QList<Lesson> stored = table.loadLessons("id = ?", {lesson.getId()});
            saved.setIssueTime(stored.isEmpty() ? m_database.getCurrentTime() : stored.first().getIssueTime());
            saved.setQuestionHistory(stored.isEmpty() ? Questions() : stored.first().getQuestionHistory());
            saved.setQuestions(lesson.getQuestions());
            table.saveLesson(saved);
            getOrThrow(AnswerKeyRepository(m_database).save(saved.getQuestions()));
        });
        return saved;
    });
}

Results LessonRepository::loadRoster(const QUuid &classId) const
{
    Results roster;
    if (classId.isNull())
        return roster;
    const ClassRepository classes(m_database);
    std::optional<SchoolClass> schoolClass = getOrThrow(classes.find(classId));
    if (!schoolClass)
        throw InvalidValue(tr("That class is not in the records."));
    QSet<QUuid> members;
    for (const Student &student : getOrThrow(classes.getStudents(classId))) {
        roster.addStudent(student);
        members.insert(student.getId());
    }
    schoolClass->setMembers(members);
    schoolClass->setArchived(false);
    roster.addClass(*schoolClass);
    return roster;
}

TeacherKey LessonRepository::loadOrCreateKey()
{
    if (!m_database.isPersistent())
        throw Failure(tr("The records are not on disk, so the results could never be read. Check the data folder."));
    // The write lock keeps two processes from creating different keys.
    std::optional<TeacherKey> key;
    m_database.writeAtomically([&] { key = TeacherKey::loadOrCreate(QFileInfo(m_database.getPath()).path()); });
    return key.value();
}

void LessonRepository::saveAndWrite(const Lesson &lesson, Handout handout, const QString &path)
{
    handout.setPublicKey(loadOrCreateKey().getPublicKey());
    const QByteArray bytes = LessonFile::pack(handout);
    // A failed write rolls the records back.
    m_database.writeAtomically([&] {
        getOrThrow(save(lesson));
        OutputFiles::replaceFile(path, bytes);
    });
}

StoreResult<void> LessonRepository::issue(const Lesson &lesson, const QString &path)
{
    return m_database.tryRun([&] {
        Handout handout = Handout::create(lesson);
        handout.setRoster(loadRoster(lesson.getClassId()));
        if (handout.getType() == Handout::Type::Assessment && handout.getStudents().isEmpty())
            throw InvalidValue(tr("An assessment needs a class with students, since each gets a personal code."));
        saveAndWrite(lesson, handout, path);
    });
}

StoreResult<void> LessonRepository::issueCorrection(const QUuid &lessonId, const QString &path)
{
    return m_database.tryRun([&] {
        Lesson lesson = getExisting(lessonId);
        lesson.issueCorrection(m_database.getCurrentTime());
        saveAndWrite(lesson, Handout::createCorrection(lesson), path);
    });
}

StoreResult<QList<std::pair<Student, QString>>> LessonRepository::getPersonalCodes(const Lesson &lesson)
{
    return m_database.tryRun([&] {
        const TeacherKey key = loadOrCreateKey();
        const Results roster = loadRoster(lesson.getClassId());
        QList<std::pair<Student, QString>> codes;
        for (const Student &student : roster.getStudents())
            codes.append({student, key.derivePersonalCode(lesson.getId(), student.getId())});
        return codes;
    });
}

StoreResult<void> LessonRepository::remove(const QUuid &lessonId)
{
    return m_database.tryWrite([&] { LessonTable(m_database).removeLesson(lessonId); });
}

StoreResult<void> LessonRepository::savePaperResponses(const QUuid &lessonId, const QUuid &studentId,
                                                       const QList<Response> &responses)
{
    return m_database.tryWrite([&] {
        LessonTable table(m_database);
        const QList<Lesson> lessons = table.loadLessons("id = ?", {lessonId});
        const QVariant playerKey = m_database.queryValue("SELECT key FROM players WHERE id = ?", {studentId});
        if (lessons.isEmpty() || !playerKey.isValid())
            throw InvalidValue(tr("That lesson or that student is not in the records."));
        Results results;
        table.loadSubmissions(results, "player = " + playerKey.toString());
        const Submission *stored = results.findSubmission(lessonId, studentId);
        Submission submission(lessonId, studentId,
                              stored ? stored->getStartTime() : m_database.getCurrentTime().toMSecsSinceEpoch());
        QList<GivenAnswer> answers;
        for (qsizetype index = 0; index < lessons.first().getQuestions().size(); ++index) {
            const Question &question = lessons.first().getQuestions()[index];
            const Response response = responses.value(index);
            if (response.isEmpty())
                continue;
            if (!question.isValidResponse(response))
                throw InvalidValue(tr("Question %1 does not allow that answer.").arg(index + 1));
            answers.emplace_back(0, results.addQuestion(question), question.getKind().serialize(response),
                                 submission.getStartTime());
        }
        submission.setAnswers(answers);
        table.saveSubmission(submission, {});
    });
}

StoreResult<void> LessonRepository::removeSubmission(const QUuid &lessonId, const QUuid &studentId)
{
    return m_database.tryWrite([&] {
        m_database.execute(R"(DELETE FROM submissions WHERE lesson = (SELECT key FROM lessons WHERE id = ?)
                              AND player = (SELECT key FROM players WHERE id = ?))",
                           {lessonId, studentId});
    });
}

} // namespace duelo
