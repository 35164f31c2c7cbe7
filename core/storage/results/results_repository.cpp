#include "core/storage/results/results_repository.h"

#include "core/classroom/results/results_filter.h"
#include "core/classroom/results/stored_words.h"
#include "core/storage/players/class_repository.h"
#include "core/storage/players/player_eraser.h"
#include "core/storage/results/answer_key_repository.h"
#include "core/storage/results/flag_repository.h"
#include "core/storage/sql/lesson_table.h"
#include "core/storage/sql/question_table.h"

namespace duelo {
namespace {

/** The matches with a registered player, by row key, without their answers. */
QMap<qint64, PlayedMatch> loadPlayedMatches(const Database &database)
{
    QMap<qint64, PlayedMatch> matches;
    RowCursor row = database.execute(R"(SELECT m.key, m.id, mode, played_at, pa.id, pb.id, a.result, b.result, weight,
                                      a.nickname IS NULL OR b.nickname IS NULL
                               FROM matches m JOIN seats a ON a.match = m.key AND a.seat = 0
                                              JOIN seats b ON b.match = m.key AND b.seat = 1
                                              LEFT JOIN players pa ON pa.key = a.player
                                              LEFT JOIN players pb ON pb.key = b.player
                               WHERE a.player NOT NULL OR b.player NOT NULL)");
    while (row.next()) {
        PlayedMatch match(row.getUuid(1), row.getText(2), row.getInt64(3), {row.getUuid(4), row.getUuid(5)},
                          parseOutcome(row.getText(6), row.getText(7), row.getText(8)));
        match.setHasErasedPlayer(row.getInt(9) != 0);
        matches.insert(row.getInt64(0), match);
    }
    return matches;
}

} // namespace

StoreResult<Results> ResultsRepository::load() const
{
    return m_database.tryRun([&] {
        Results results;
        m_database.readSnapshot([&] { loadInto(results); });
        return results;
    });
}

StoreResult<Results> ResultsRepository::loadClass(const QUuid &classId) const
{
    return load().transform([&](const Results &results) {
        return classId.isNull() ? results : ResultsFilter::selectClass(results, classId);
    });
}

StoreResult<Results> ResultsRepository::loadLessons(const QUuid &classId) const
{
    return m_database.tryRun([&] {
        Results results;
        m_database.readSnapshot([&] {
            loadRoster(results);
            LessonTable table(m_database);
            table.loadLessons("coalesce(class = ?, ? IS NULL)", {classId, classId});
            table.loadSubmissions(results);
        });
        return results;
    });
}

void ResultsRepository::loadRoster(Results &results) const
{
    const PersonIndex people(m_database);
    for (const Student &student : people.getPlayers())
        results.addStudent(student);
    for (const auto &[pair, isSamePerson] : people.getIdentities().getDecisions().asKeyValueRange())
        results.setIdentityDecision(pair.first, pair.second, isSamePerson);
    for (const SchoolClass &schoolClass : getOrThrow(ClassRepository(m_database).getAll()))
        results.addClass(schoolClass);
    results.setErasedDigests(PlayerEraser::loadDigests(m_database));
}

void ResultsRepository::loadInto(Results &results) const
{
    loadRoster(results);
    for (const QuestionFlag &flag : getOrThrow(FlagRepository(m_database).getOpenFlags()))
        results.addFlag(flag);
    results.setAnswerKeys(getOrThrow(AnswerKeyRepository(m_database).getAll()));

    QuestionTable questions(m_database);
    QHash<qint64, int> questionIndexes;
    QSet<std::pair<int, int>> validResponses; // By question index and code, so that each is validated once.
    // Each column costs a QVariant per row, so `dared` and `seat` travel in the low bit of another column.
    const auto readAnswer = [&](const RowCursor &row, int seat) {
        const qint64 packed = row.getInt64(0);
        auto index = questionIndexes.constFind(packed >> 1);
        if (index == questionIndexes.cend())
            index = questionIndexes.insert(packed >> 1, results.addQuestion(questions.loadWithPictures(packed >> 1)));
        GivenAnswer answer(seat, *index, ResponseCode::fromVariant(row.getValue(1)), row.getInt64(2));
        answer.setDared((packed & 1) != 0);
        const ResponseCode &code = answer.getCode();
        const std::pair checked(*index, code.toInt());
        if (!code.isText() && validResponses.contains(checked))
            return answer;
        validResponses.insert(checked);
        if (!answer.isValidFor(results.getQuestions()[*index]))
            throw StoreFailure(tr("A stored answer is damaged. Restore the records from a backup."));
        return answer;
    };
    QMap<qint64, PlayedMatch> matches = loadPlayedMatches(m_database);
    RowCursor row = m_database.execute(
        "SELECT question * 2 + (dared != 0), choice, answered_at, match * 2 + (seat != 0) FROM answers ORDER BY match, number");
    for (auto match = matches.end(); row.next();) {
        const qint64 packed = row.getInt64(3);
        if (match == matches.end() || match.key() != packed >> 1)
            match = matches.find(packed >> 1);
        const int seat = static_cast<int>(packed & 1);
        if (match != matches.end() && !match->getPlayerId(seat).isNull())
            match->addAnswer(readAnswer(row, seat));
    }
    for (const PlayedMatch &match : std::as_const(matches))
        results.addMatch(match);
    RowCursor practice = m_database.execute(
        "SELECT question * 2, choice, answered_at, id, vote FROM practice JOIN players p ON p.key = player ORDER BY practice.key");
    while (practice.next()) {
        PracticeAnswer practiceAnswer(practice.getUuid(3), readAnswer(practice, 0));
        practiceAnswer.setVote(practice.getInt(4) != 0);
        results.addPractice(practiceAnswer);
    }
    LessonTable lessons(m_database);
    lessons.loadLessons();
    lessons.loadSubmissions(results);
    results.addSubmissionsAsVotes();
}

StoreResult<void> ResultsRepository::saveDecisions(const QList<DuplicateCandidate> &pairs, bool isSamePerson)
{
    return m_database.tryWrite([&] {
        for (const DuplicateCandidate &pair : pairs) {
            const IdentityDecisions::Pair ids = std::minmax({pair.getFirst().getId(), pair.getSecond().getId()});
            m_database.execute("INSERT OR REPLACE INTO identities (first, second, same) VALUES (?, ?, ?)",
                               {ids.first, ids.second, isSamePerson ? 1 : 0});
        }
    });
}

} // namespace duelo
