#include "core/storage/results/answer_key_repository.h"

#include "core/classroom/lessons/teacher_answer_key.h"
#include "core/model/tally.h"
#include "core/storage/sql/lesson_table.h"
#include "core/storage/sql/question_table.h"

namespace duelo {
namespace {

int countChangedLessonGrades(Database &database, const Questions &corrected)
{
    Results results;
    LessonTable table(database);
    table.loadLessons();
    table.loadSubmissions(results);
    const TeacherAnswerKey answerKey(corrected);
    Questions regraded;
    for (const Question &question : results.getQuestions())
        regraded.append(answerKey.applyTo(question));
    qsizetype count = 0;
    for (const Submission &submission : results.getSubmissions()) {
        count += std::ranges::count_if(submission.getAnswers(), [&](const GivenAnswer &answer) {
            return results.isRight(answer) != regraded[answer.getQuestionIndex()].isRight(answer.getCode());
        });
    }
    return static_cast<int>(count);
}

} // namespace

StoreResult<void> AnswerKeyRepository::save(const Questions &questions)
{
    return m_database.tryWrite([&] {
        QuestionTable table(m_database);
        for (const Question &question : questions)
            m_database.execute("INSERT OR REPLACE INTO keys (question) VALUES (?)", {table.findOrAdd(question)});
    });
}

StoreResult<Questions> AnswerKeyRepository::getAll() const
{
    return m_database.tryRun([&] {
        Questions questions;
        QuestionTable table(m_database);
        for (RowCursor row = m_database.execute("SELECT question FROM keys ORDER BY key"); row.next();)
            questions.append(table.loadQuestion(row.getInt64(0)));
        return questions;
    });
}

/** The stored questions whose key differs in `corrected`, by row key, each with the corrected key applied. */
QHash<qint64, Question> AnswerKeyRepository::findChangedQuestions(const Questions &corrected) const
{
    const TeacherAnswerKey answerKey(corrected);
    QuestionTable table(m_database);
    QHash<qint64, Question> changed;
    for (RowCursor row = m_database.execute("SELECT key FROM questions"); row.next();) {
        const Question stored = table.loadQuestion(row.getInt64(0));
        if (const Question regraded = answerKey.applyTo(stored); regraded != stored)
            changed.insert(row.getInt64(0), regraded);
    }
    return changed;
}

StoreResult<int> AnswerKeyRepository::countChangedGrades(const Questions &corrected) const
{
    return m_database.tryRunIfExists([&] {
        const QHash<qint64, Question> changed = findChangedQuestions(corrected);
        QuestionTable table(m_database);
        int count = 0;
        RowCursor row = m_database.execute(R"(SELECT question, choice, count(*) FROM
                                     (SELECT question, choice FROM answers UNION ALL SELECT question, choice FROM practice)
                                     WHERE question IN )" +
                                           Database::formatKeyList(changed.keys()) + " GROUP BY 1, 2");
        while (row.next()) {
            const ResponseCode answer = ResponseCode::fromVariant(row.getValue(1));
            if (table.loadQuestion(row.getInt64(0)).isRight(answer) !=
                changed.constFind(row.getInt64(0))->isRight(answer))
                count += row.getInt(2);
        }
        return count + (changed.isEmpty() ? 0 : countChangedLessonGrades(m_database, corrected));
    });
}

StoreResult<void> AnswerKeyRepository::regradeAnswers(const Questions &corrected)
{
    return m_database.tryWrite([&] {
        QuestionTable table(m_database);
        const QHash<qint64, Question> changed = findChangedQuestions(corrected);
        QHash<qint64, qint64> replacements;
        for (const auto &[key, question] : changed.asKeyValueRange()) {
            replacements.insert(key, table.findOrAdd(question));
            m_database.execute("UPDATE practice SET question = ? WHERE question = ?", {replacements[key], key});
            m_database.execute("UPDATE live_questions SET question = ? WHERE question = ?", {replacements[key], key});
            m_database.execute("UPDATE lesson_questions SET question = ? WHERE question = ?", {replacements[key], key});
            m_database.execute("UPDATE OR REPLACE keys SET question = ? WHERE question = ?", {replacements[key], key});
        }
        // Updating while iterating is safe: an updated row has been read, and no longer matches the WHERE clause.
        RowCursor row =
            m_database.execute("SELECT match, number, seat, question, choice FROM answers WHERE question IN " +
                               Database::formatKeyList(changed.keys()));
        while (row.next()) {
            const qint64 oldKey = row.getInt64(3);
            const ResponseCode answer = ResponseCode::fromVariant(row.getValue(4));
            const int correctDelta =
                Tally::fromAnswer(table.loadQuestion(replacements[oldKey]).isRight(answer)).getCorrectCount() -
                Tally::fromAnswer(table.loadQuestion(oldKey).isRight(answer)).getCorrectCount();
            m_database.execute("UPDATE answers SET question = ? WHERE match = ? AND number = ?",
                               {replacements[oldKey], row.getValue(0), row.getValue(1)});
            m_database.execute("UPDATE seats SET correct = correct + ? WHERE match = ? AND seat = ?",
                               {correctDelta, row.getValue(0), row.getValue(2)});
        }
    });
}

StoreResult<QList<KeyConflict>> AnswerKeyRepository::getConflicts() const
{
    return m_database.tryRun([&] {
        QList<KeyConflict> found;
        QuestionTable table(m_database);
        RowCursor row = m_database.execute(
            "SELECT name, theirs, teachers FROM conflicts JOIN sources ON key = source ORDER BY name");
        while (row.next())
            found.append(
                {row.getText(0), table.loadWithPictures(row.getInt64(1)), table.loadWithPictures(row.getInt64(2))});
        return found;
    });
}

StoreResult<void> AnswerKeyRepository::dismissConflicts()
{
    return m_database.tryWrite([&] { m_database.execute("DELETE FROM conflicts"); });
}

} // namespace duelo
