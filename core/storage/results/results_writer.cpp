#include "core/storage/results/results_writer.h"

#include "core/classroom/results/key_conflict.h"
#include "core/classroom/results/stored_words.h"
#include "core/model/tally.h"
#include "core/storage/players/player_eraser.h"

namespace duelo {

ResultsImporter::ResultsImporter(Database &database, TeacherAnswerKey answerKey, ImportSummary &summary)
    : m_database(database), m_answerKey(std::move(answerKey)), m_summary(summary), m_rosterImporter(database),
      m_questions(database)
{
    for (RowCursor row = database.execute("SELECT item FROM source_players"); row.next();)
        m_importedPlayerKeys.insert(row.getInt64(0));
    const PersonIndex people(database);
    QSet<QUuid> storedIds;
    QSet<QUuid> importedIds;
    for (const auto &[key, student] : people.getPlayers().asKeyValueRange()) {
        storedIds.insert(student.getId());
        if (m_importedPlayerKeys.contains(key))
            importedIds.insert(student.getId());
    }
    for (RowCursor row = database.execute("SELECT id FROM classes"); row.next();)
        storedIds.insert(row.getUuid(0));
    m_policy = MergePolicy(storedIds, PlayerEraser::loadDigests(database));
    m_policy.setImportedIds(importedIds);
    m_identities = people.getIdentities();
}

void ResultsImporter::selectSource(const QString &name)
{
    m_sourceKey = m_database
                      .queryValue("INSERT INTO sources (name, added_at) VALUES (?, ?) ON CONFLICT (name) DO UPDATE "
                                  "SET name = excluded.name RETURNING key",
                                  {name, m_database.getCurrentTime()})
                      .toLongLong();
    m_sourceName = name;
}

void ResultsImporter::writeSubmissions(const Results &results, const std::set<std::pair<QUuid, QUuid>> &ids,
                                       LessonTable &table)
{
    QMultiHash<QUuid, QuestionFlag> flagsByStudent;
    for (const QuestionFlag &flag : results.getFlags())
        flagsByStudent.insert(flag.getPlayerId(), flag);
    for (const auto &[lessonId, studentId] : ids) {
        const Submission *submission = results.findSubmission(lessonId, studentId);
        const std::optional<Student> student = results.findStudent(studentId);
        if (!submission || !student)
            continue;
        // One source per submission, so that one student's work can be taken out. The tag separates equal titles.
        const QString tag = QUuid::createUuidV5(lessonId, studentId.toRfc4122()).toString(QUuid::Id128).left(6);
        selectSource(QString("%1 - %2 #%3").arg(results.findLesson(lessonId)->getTitle(), student->getLabel(), tag));
        writeStudent(*student);
        table.saveSubmission(*submission, m_sourceKey);
        for (const QuestionFlag &flag : flagsByStudent.values(studentId))
            writeFlag(flag);
        flagsByStudent.remove(studentId);
    }
}

void ResultsImporter::write(const Results &source, const QString &sourceName)
{
    const Results results = m_policy.removeErased(source);
    selectSource(sourceName);
    // An export or a data directory is dated by its last import. A submission keeps the date of its first.
    m_database.execute("UPDATE sources SET added_at = ? WHERE key = ?", {m_database.getCurrentTime(), m_sourceKey});
    m_conflictIndexes.clear();
    m_questionIndexes.clear();
    for (const Question &question : results.getQuestions())
        m_questionIndexes.append(m_questionIndex.addQuestion(question));
    m_versions.resize(m_questionIndex.getQuestions().size());

    writeRoster(results);
    for (const PlayedMatch &match : results.getMatches())
        writeMatch(match);
    for (const PracticeAnswer &practice : results.getPracticeAnswers())
        writePractice(practice);
    for (const QuestionFlag &flag : results.getFlags())
        writeFlag(flag);
}

bool ResultsImporter::isImported(const QString &table, qint64 key) const
{
    return m_database.queryValue("SELECT 1 FROM source_" + table + " WHERE item = ?", {key}).isValid();
}

void ResultsImporter::linkToSource(const QString &table, qint64 key)
{
    m_database.execute("INSERT OR IGNORE INTO source_" + table + " (item, source) VALUES (?, ?)", {key, m_sourceKey});
}

void ResultsImporter::linkIfImported(const QString &table, qint64 key)
{
    if (isImported(table, key))
        linkToSource(table, key);
}

void ResultsImporter::writeStudent(const Student &student)
{
    if (m_rosterImporter.addStudent(student))
        m_importedPlayerKeys.insert(m_rosterImporter.findKey(student.getId()));
    if (m_importedPlayerKeys.contains(m_rosterImporter.findKey(student.getId())))
        linkToSource("players", m_rosterImporter.findKey(student.getId()));
}

void ResultsImporter::writeRoster(const Results &results)
{
    for (const Student &student : results.getStudents())
        writeStudent(student);
    for (const SchoolClass &schoolClass : results.getClasses()) {
        if (const QVariant key = m_database.queryValue("SELECT key FROM classes WHERE id = ?", {schoolClass.getId()});
            key.isValid())
            linkIfImported("classes", key.toLongLong());
        else
            linkToSource("classes", m_rosterImporter.addClass(schoolClass));
    }
    for (const auto &[pair, isSamePerson] : results.getIdentities().getDecisions().asKeyValueRange()) {
        if (m_rosterImporter.findKey(pair.first) == 0 || m_rosterImporter.findKey(pair.second) == 0 ||
            !m_policy.acceptsDecision(m_identities, pair))
            continue;
        m_identities.setDecision(pair.first, pair.second, isSamePerson);
        m_database.execute("INSERT INTO identities (first, second, same) VALUES (?, ?, ?)",
                           {pair.first, pair.second, isSamePerson ? 1 : 0});
    }
}

/** Call it only for an answer that is being stored, since it also records the key conflict. */
const ResultsImporter::QuestionVersion &ResultsImporter::storeQuestionVersion(const GivenAnswer &answer)
{
    const int index = m_questionIndexes[answer.getQuestionIndex()];
    const Question &imported = m_questionIndex.getQuestions()[index];
    QuestionVersion &version = m_versions[index];
    if (version.key == 0) {
        version.reference = m_answerKey.findConflicting(imported);
        version.regraded = m_answerKey.applyTo(imported);
        version.key = m_questions.findOrAdd(*version.regraded);
    }
    if (version.reference && !m_conflictIndexes.contains(index)) {
        m_conflictIndexes.insert(index);
        m_database.execute("INSERT OR REPLACE INTO conflicts (source, theirs, teachers) VALUES (?, ?, ?)",
                           {m_sourceKey, m_questions.findOrAdd(imported), m_questions.findOrAdd(*version.reference)});
        m_summary.m_problems.append(KeyConflict(m_sourceName, imported, *version.reference).getMessage());
    }
    return version;
}

/** Applies the policy to `match` and its stored copy `key`. */
std::optional<PlayedMatch> ResultsImporter::resolveMatch(const PlayedMatch &match, qint64 key) const
{
    RowCursor row = m_database.execute(R"(SELECT played_at, pa.id, pb.id, a.result, b.result, weight,
                                        (SELECT count(*) FROM answers WHERE match = m.key)
                                 FROM matches m JOIN seats a ON a.match = m.key AND a.seat = 0
                                                JOIN seats b ON b.match = m.key AND b.seat = 1
                                                LEFT JOIN players pa ON pa.key = a.player
                                                LEFT JOIN players pb ON pb.key = b.player
                                 WHERE m.key = ?)",
                                       {key});
    row.next();
    const PlayedMatch stored(match.getId(), match.getModeId(), row.getInt64(0), {row.getUuid(1), row.getUuid(2)},
                             parseOutcome(row.getText(3), row.getText(4), row.getText(5)));
    return m_policy.resolveMatch(stored, row.getInt64(6), match);
}

void ResultsImporter::writeMatch(PlayedMatch match)
{
    if (match.getPlayerId(0).isNull() && match.getPlayerId(1).isNull())
        return;

    qint64 key = m_database.queryValue("SELECT key FROM matches WHERE id = ?", {match.getId()}).toLongLong();
    if (key != 0) {
        // A local match is never replaced, since its answers must agree with its stored actions.
        if (!isImported("matches", key))
            return;
        linkToSource("matches", key);
        const std::optional<PlayedMatch> replacement = resolveMatch(match, key);
        if (!replacement)
            return;
        match = *replacement;
        m_database.execute("DELETE FROM answers WHERE match = ?", {key});
        m_database.execute("DELETE FROM seats WHERE match = ?", {key});
    } else {
        // It has no questions or actions to replay, so it is never 'open'.
        key = m_database.insert(
            R"(INSERT INTO matches (id, mode, rules_version, seed, length, started_at, played_at, state)
                                   VALUES (?, ?, 0, 0, 0, ?, 0, 'abandoned'))",
            {match.getId(), match.getModeId(), match.getTime()});
        linkToSource("matches", key);
    }
    m_database.execute("UPDATE matches SET played_at = ?, state = ?, weight = ? WHERE key = ?",
                       {match.getTime(), match.getOutcome() ? "finished" : "abandoned",
                        match.getOutcome() ? toStoredId(match.getOutcome()->getWeight()) : QVariant(), key});
    for (int seat = 0; seat < SeatCount; ++seat)
        writeSeat(match, key, seat);
    writeAnswers(match, key);
    ++m_summary.m_matchCount;
}

void ResultsImporter::writeSeat(const PlayedMatch &match, qint64 key, int seat)
{
    Tally answers;
    for (const GivenAnswer &answer : match.getAnswers()) {
        if (answer.getSeat() == seat)
            answers.addAnswer(storeQuestionVersion(answer).regraded->isRight(answer.getCode()));
    }
    // The nickname is NULL for an erased player, and empty for a guest, whom files do not name.
    const qint64 player = m_rosterImporter.findKey(match.getPlayerId(seat));
    m_database.execute(
        R"(INSERT INTO seats (match, seat, kind, player, nickname, character, accuracy, answered, correct, result)
                      VALUES (?, ?, ?, ?, coalesce((SELECT nickname FROM players WHERE key = ?), ?), '', 0, ?, ?, ?))",
        {key, seat, toStoredId(player != 0 ? Contestant::Kind::Registered : Contestant::Kind::Guest),
         player != 0 ? player : QVariant(), player, match.hasErasedPlayer() ? QVariant() : QString(),
         answers.getTotalCount(), answers.getCorrectCount(),
         match.getOutcome() ? toStoredId(match.getOutcome()->getResult(seat)) : QVariant()});
}

namespace {

QString toSqlLiteral(const ResponseCode &code)
{
    return code.isText() ? "x'" + code.toText().toUtf8().toHex() + '\'' : QString::number(code.toInt());
}

} // namespace

/** Inserts many rows per statement, which is several times faster. No value needs escaping. */
void ResultsImporter::writeAnswers(const PlayedMatch &match, qint64 key)
{
    constexpr int RowsAtOnce = 200;
    QStringList rows;
    for (qsizetype number = 0; number < match.getAnswers().size(); ++number) {
        const GivenAnswer &answer = match.getAnswers()[number];
        const QuestionVersion &version = storeQuestionVersion(answer);
        const QString order = QString("0123456789").left(version.regraded->getAlternatives().size());
        rows.append(QString("(%1, %2, %3, %4, '%5', %6, %7, %8)")
                        .arg(QString::number(key), QString::number(number), QString::number(answer.getSeat()),
                             QString::number(version.key), order, toSqlLiteral(answer.getCode()),
                             QString::number(answer.getTime()), answer.isDared() ? "1" : "0"));
        if (rows.size() == RowsAtOnce || number == match.getAnswers().size() - 1) {
            m_database.execute("INSERT INTO answers (match, number, seat, question, shown, choice, answered_at, dared) "
                               "VALUES " +
                               std::exchange(rows, {}).join(", "));
        }
    }
}

void ResultsImporter::writePractice(const PracticeAnswer &practice)
{
    const qint64 player = m_rosterImporter.findKey(practice.getPlayerId());
    const GivenAnswer &answer = practice.getAnswer();
    const auto practiceKey = MergePolicy::getPracticeKey(
        practice, m_questionIndex.getQuestions()[m_questionIndexes[answer.getQuestionIndex()]]);
    RowCursor row = m_database.execute("SELECT key, question FROM practice WHERE player = ? AND answered_at = ?",
                                       {player, answer.getTime()});
    while (row.next()) {
        if (MergePolicy::getPracticeKey(practice, m_questions.loadQuestion(row.getInt64(1))) == practiceKey) {
            linkIfImported("practice", row.getInt64(0));
            return;
        }
    }
    linkToSource(
        "practice",
        m_database.insert("INSERT INTO practice (player, question, choice, answered_at, vote) VALUES (?, ?, ?, ?, ?)",
                          {player, storeQuestionVersion(answer).key, answer.getCode().toVariant(), answer.getTime(),
                           practice.isVote() ? 1 : 0}));
    ++m_summary.m_practiceCount;
}

void ResultsImporter::writeFlag(const QuestionFlag &flag)
{
    const qint64 player = m_rosterImporter.findKey(flag.getPlayerId());
    if (const QVariant key = m_database.queryValue("SELECT key FROM flags WHERE id = ?", {flag.getId()});
        key.isValid()) {
        linkIfImported("flags", key.toLongLong());
        return;
    }
    linkToSource("flags",
                 m_database.insert("INSERT INTO flags (id, player, question, note, raised_at) VALUES (?, ?, ?, ?, ?)",
                                   {flag.getId(), player != 0 ? player : QVariant(),
                                    m_questions.findOrAdd(flag.getQuestion()), flag.getNote(), flag.getTime()}));
}

} // namespace duelo
