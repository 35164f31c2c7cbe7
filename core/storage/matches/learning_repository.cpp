#include "core/storage/matches/learning_repository.h"

#include "core/storage/players/person_index.h"
#include "core/storage/sql/lesson_table.h"
#include "core/storage/sql/question_table.h"

namespace duelo {
namespace {

/** Sorts the alternatives, since each permutation would otherwise be stored as a separate question row. */
Question sortAlternatives(const Question &shown)
{
    QList<Alternative> sorted = shown.getAlternatives();
    std::sort(sorted.begin(), sorted.end(), [](const auto &a, const auto &b) { return a.getText() < b.getText(); });
    return shown.isOrderPreserved() ? shown : shown.copyWithAlternatives(sorted);
}

void insertPractice(Database &database, const QUuid &playerId, const Attempt &attempt, const QDateTime &time,
                    const QVariant &liveLessonKey)
{
    const QVariant player = database.queryValue("SELECT key FROM players WHERE id = ?", {playerId});
    if (!player.isValid())
        return;
    const Question question = sortAlternatives(attempt.getQuestion());
    const ResponseCode code =
        QuestionTable::toStoredCode(attempt, QuestionTable::encodeOrder(attempt.getQuestion(), question));
    database.execute(R"(INSERT INTO practice (player, question, choice, answered_at, vote, live_lesson)
                        VALUES (?, ?, ?, ?, ?, ?))",
                     {player, QuestionTable(database).findOrAdd(question), code.toVariant(), time,
                      liveLessonKey.isValid() ? 1 : 0, liveLessonKey});
}

/** An SQL condition on the table lessons: students may see the keys of all but an assessment before its correction. */
constexpr auto DisclosedLessonCondition = "(purpose != 'assessment' OR corrected_at NOT NULL)";

/** The answers of `playerKeys`, an SQL list, to lessons whose keys are disclosed, oldest first. */
QList<std::pair<Question, GivenAnswer>> loadLessonAnswers(Database &database, const QString &playerKeys)
{
    Results results;
    LessonTable table(database);
    if (table
            .loadLessons(QString("%1 AND key IN (SELECT lesson FROM submissions WHERE player IN %2)")
                             .arg(DisclosedLessonCondition, playerKeys))
            .isEmpty())
        return {};
    table.loadSubmissions(results, "player IN " + playerKeys);
    QList<std::pair<Question, GivenAnswer>> answers;
    for (const Submission &submission : results.getSubmissions()) {
        for (const GivenAnswer &answer : submission.getAnswers())
            answers.append({results.getQuestions()[answer.getQuestionIndex()], answer});
    }
    std::ranges::stable_sort(answers, {}, [](const auto &entry) { return entry.second.getTime(); });
    return answers;
}

} // namespace

StoreResult<Questions> LearningRepository::getLessonQuestions(const RevisionSchedule &revision) const
{
    return m_database.tryRun([&] {
        QuestionTable table(m_database);
        QMap<QUuid, Question> questions;
        RowCursor row = m_database.execute(
            QString(
                R"(SELECT question, json_extract(content, '$.id') FROM keys JOIN questions q ON q.key = question WHERE question NOT IN
                       (SELECT question FROM lesson_questions JOIN lessons ON key = lesson WHERE NOT %1)
                       ORDER BY keys.key)")
                .arg(DisclosedLessonCondition));
        while (row.next()) {
            if (revision.contains(row.getUuid(1)))
                questions.insert(row.getUuid(1), table.loadWithPictures(row.getInt64(0)));
        }
        return questions.values();
    });
}

StoreResult<Progress> LearningRepository::getProgress(const QUuid &playerId) const
{
    return m_database.tryRun([&] {
        Progress progress(m_database.getCurrentTime().date());
        QuestionTable questions(m_database);
        const QString playerKeys = PersonIndex(m_database).formatPlayerKeys(playerId);
        QList<std::pair<Question, GivenAnswer>> lessonAnswers = loadLessonAnswers(m_database, playerKeys);
        const auto recordLessonAnswersUntil = [&](qint64 time) {
            while (!lessonAnswers.isEmpty() && lessonAnswers.first().second.getTime() <= time) {
                const auto [question, given] = lessonAnswers.takeFirst();
                progress.recordAnswer(question, question.isRight(given.getCode()),
                                      QDateTime::fromMSecsSinceEpoch(given.getTime()).date());
            }
        };
        // Answers given in the same millisecond keep their order, those of matches first.
        RowCursor answer =
            m_database.execute(QString(R"(SELECT question, choice, answered_at, 0 AS in_practice, match, number
                                                FROM seats JOIN answers USING (match, seat) WHERE player IN %1
                                                UNION ALL
                                                SELECT question, choice, answered_at, 1, 0, key FROM practice WHERE player IN %1
                                                ORDER BY answered_at, in_practice, match, number)")
                                   .arg(playerKeys));
        while (answer.next()) {
            recordLessonAnswersUntil(answer.getInt64(2));
            const Question question = questions.loadQuestion(answer.getInt64(0));
            progress.recordAnswer(question, question.isRight(ResponseCode::fromVariant(answer.getValue(1))),
                                  answer.getDateTime(2).date());
        }
        recordLessonAnswersUntil(std::numeric_limits<qint64>::max());
        return progress;
    });
}

StoreResult<void> LearningRepository::savePracticeAnswer(const QUuid &playerId, const Attempt &attempt)
{
    return m_database.tryRun([&] {
        if (playerId.isNull())
            return;
        m_database.getWriteQueue().submit(
            playerId, [&database = m_database, playerId, attempt, time = m_database.getCurrentTime()] {
                insertPractice(database, playerId, attempt, time, {});
            });
    });
}

StoreResult<void> LearningRepository::saveVote(const QUuid &playerId, const Attempt &attempt, const QDateTime &time,
                                               qint64 liveLessonKey)
{
    return m_database.tryRun([&] { insertPractice(m_database, playerId, attempt, time, liveLessonKey); });
}

} // namespace duelo
