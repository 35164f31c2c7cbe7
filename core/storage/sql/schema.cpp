#include "core/storage/sql/schema.h"

#include <QDir>

namespace duelo {
namespace {

// Times are milliseconds since 1970. "key" is a row's number in this file; "id" is the same on every machine.
Schema::Migration getFirstMigration()
{
    return {
        R"(CREATE TABLE players (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, nickname TEXT NOT NULL,
            nickname_key TEXT NOT NULL UNIQUE, name TEXT, email TEXT, phone TEXT, birth_date TEXT))",
        R"(CREATE TABLE questions (
            key INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, content TEXT NOT NULL))",
        R"(CREATE TABLE matches (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, mode TEXT NOT NULL, rules_version INTEGER NOT NULL,
            seed INTEGER NOT NULL, length INTEGER NOT NULL, starter INTEGER, started_at INTEGER NOT NULL,
            played_at INTEGER NOT NULL, state TEXT NOT NULL CHECK (state IN ('open', 'abandoned', 'finished')),
            cause TEXT, reason TEXT, weight TEXT))",
        "CREATE INDEX open_matches ON matches (played_at) WHERE state = 'open'",
        R"(CREATE TABLE seats (
            match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL, kind TEXT NOT NULL,
            player INTEGER REFERENCES players, nickname TEXT, character TEXT NOT NULL, accuracy INTEGER NOT NULL,
            answered INTEGER NOT NULL DEFAULT 0, correct INTEGER NOT NULL DEFAULT 0, result TEXT,
            life INTEGER, max_life INTEGER, life_text TEXT, coins INTEGER,
            PRIMARY KEY (match, seat)) WITHOUT ROWID)",
        "CREATE INDEX seats_by_player ON seats (player)",
        "CREATE TABLE hands (match INTEGER PRIMARY KEY REFERENCES matches, questions TEXT NOT NULL)",
        R"(CREATE TABLE actions (
            match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, type TEXT NOT NULL,
            seat INTEGER NOT NULL, option INTEGER NOT NULL, PRIMARY KEY (match, number)) WITHOUT ROWID)",
        R"(CREATE TABLE answers (
            match INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, seat INTEGER NOT NULL,
            question INTEGER NOT NULL REFERENCES questions, shown TEXT NOT NULL, choice INTEGER NOT NULL,
            answered_at INTEGER NOT NULL, PRIMARY KEY (match, number)) WITHOUT ROWID)",
        R"(CREATE TABLE practice (
            key INTEGER PRIMARY KEY, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            question INTEGER NOT NULL REFERENCES questions, choice INTEGER NOT NULL, answered_at INTEGER NOT NULL))",
        "CREATE INDEX practice_by_player ON practice (player)",
        R"(CREATE TABLE tournaments (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, mode TEXT NOT NULL,
            length INTEGER NOT NULL, created_at INTEGER NOT NULL))",
        R"(CREATE TABLE entrants (
            tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE, seed INTEGER NOT NULL,
            player INTEGER REFERENCES players ON DELETE SET NULL, PRIMARY KEY (tournament, seed)) WITHOUT ROWID)",
        R"(CREATE TABLE bouts (
            tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE, number INTEGER NOT NULL,
            match_id TEXT, winner INTEGER, decision TEXT, PRIMARY KEY (tournament, number)) WITHOUT ROWID)",
        R"(CREATE TABLE identities (
            first TEXT NOT NULL, second TEXT NOT NULL, same INTEGER NOT NULL,
            PRIMARY KEY (first, second)) WITHOUT ROWID)",
    };
}

Schema::Migration getSecondMigration()
{
    return {
        // A JSON array of the topics that the hand was drawn from; empty for all.
        "ALTER TABLE hands ADD COLUMN topics TEXT NOT NULL DEFAULT '[]'",
        // The name of the question file that was in use at the draw; empty if unknown.
        "ALTER TABLE tournaments ADD COLUMN bank TEXT NOT NULL DEFAULT ''",
    };
}

/** Creates source_TABLE, which maps each imported row of `table` to the sources that contain it. */
Schema::Migration getSourceTableStatements(const QString &table)
{
    return {QString(R"(CREATE TABLE source_%1 (
                item INTEGER NOT NULL REFERENCES %1 ON DELETE CASCADE,
                source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, PRIMARY KEY (item, source)) WITHOUT ROWID)")
                .arg(table),
            QString("CREATE INDEX %1_by_source ON source_%1 (source)").arg(table)};
}

Schema::Migration getThirdMigration()
{
    Schema::Migration statements = {
        // The programming language that the hand was drawn for; empty for all.
        "ALTER TABLE hands ADD COLUMN language TEXT NOT NULL DEFAULT ''",
        // The seconds for each question, or 0; and whether the hand is asked in its own order, not shuffled.
        "ALTER TABLE hands ADD COLUMN clock INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE hands ADD COLUMN in_order INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE answers ADD COLUMN dared INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE pictures (key INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL)",

        "ALTER TABLE players ADD COLUMN enrolment TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0",
        // borrowed = 1 for a class that was imported from a file; a later lesson may replace its members.
        R"(CREATE TABLE classes (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, term TEXT NOT NULL,
            archived INTEGER NOT NULL, borrowed INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE members (
            class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, PRIMARY KEY (class, player)) WITHOUT ROWID)",
        "CREATE TABLE erased (key INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE)",
        "CREATE TABLE keys (key INTEGER PRIMARY KEY, question INTEGER NOT NULL UNIQUE REFERENCES questions)",
        R"(CREATE TABLE flags (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player INTEGER REFERENCES players ON DELETE CASCADE,
            question INTEGER NOT NULL REFERENCES questions, note TEXT NOT NULL, raised_at INTEGER NOT NULL,
            dismissed INTEGER NOT NULL DEFAULT 0))",
        "CREATE TABLE sources (key INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, added_at INTEGER NOT NULL)",
        R"(CREATE TABLE conflicts (
            source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE, theirs INTEGER NOT NULL REFERENCES questions,
            teachers INTEGER NOT NULL REFERENCES questions, PRIMARY KEY (source, theirs)) WITHOUT ROWID)",
        // The token distinguishes this machine's results files from those of other machines.
        "CREATE TABLE machine (key INTEGER PRIMARY KEY, token TEXT NOT NULL)",
        "INSERT INTO machine VALUES (1, lower(hex(randomblob(4))))",
        "DROP INDEX practice_by_player",
        "CREATE INDEX practice_by_player ON practice (player, answered_at)",
    };
    for (const QString table : {"players", "classes", "matches", "practice", "flags"})
        statements += getSourceTableStatements(table);
    return statements;
}

Schema::Migration getFourthMigration()
{
    return {
        // A first vote in a live lesson is kept as a practice answer is, and counts in reports too.
        "ALTER TABLE practice ADD COLUMN vote INTEGER NOT NULL DEFAULT 0",
        R"(CREATE TABLE live_lessons (
            key INTEGER PRIMARY KEY, rules_version INTEGER NOT NULL, seed INTEGER NOT NULL, class TEXT,
            clock INTEGER NOT NULL, first_character TEXT NOT NULL, second_character TEXT NOT NULL, code TEXT NOT NULL,
            secret BLOB NOT NULL, host TEXT NOT NULL DEFAULT '', port INTEGER NOT NULL DEFAULT 0,
            started_at INTEGER NOT NULL, ended INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE live_questions (
            lesson INTEGER NOT NULL REFERENCES live_lessons, place INTEGER NOT NULL,
            question INTEGER NOT NULL REFERENCES questions, PRIMARY KEY (lesson, place)) WITHOUT ROWID)",
        R"(CREATE TABLE live_actions (
            lesson INTEGER NOT NULL REFERENCES live_lessons, number INTEGER NOT NULL, type TEXT NOT NULL,
            seat INTEGER NOT NULL, choice INTEGER NOT NULL, name TEXT NOT NULL, player INTEGER REFERENCES players,
            PRIMARY KEY (lesson, number)) WITHOUT ROWID)",
        "CREATE INDEX live_actions_by_player ON live_actions (player) WHERE player NOT NULL",
    };
}

Schema::Migration getFifthMigration()
{
    // 0 in the rows of earlier versions, whose votes are dated by the start of their class.
    return {"ALTER TABLE live_actions ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0"};
}

Schema::Migration getSixthMigration()
{
    return {
        // LiveReportCache of an ended live lesson; NULL until it is computed from live_actions.
        "ALTER TABLE live_lessons ADD COLUMN report TEXT DEFAULT NULL",
        // The live lesson of a vote that was cast on this machine, so that the teacher can move or discard the vote.
        "ALTER TABLE practice ADD COLUMN live_lesson INTEGER DEFAULT NULL",
        R"(UPDATE practice SET live_lesson = (SELECT max(key) FROM live_lessons WHERE started_at <= answered_at)
            WHERE vote AND key NOT IN (SELECT item FROM source_practice))",
        // The pseudonyms of the students whom the room has listed, in order, separated by spaces. It only grows.
        "ALTER TABLE live_lessons ADD COLUMN roster TEXT NOT NULL DEFAULT ''",
        // duel_terms is a JSON object, or NULL; print_orders is a JSON array with one Lesson::PrintOrder per version.
        R"(CREATE TABLE lessons (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, purpose TEXT NOT NULL,
            class TEXT, issued_at INTEGER NOT NULL, deadline INTEGER, duel_terms TEXT, print_orders TEXT NOT NULL,
            corrected_at INTEGER))",
        // number is the index in the lesson's question history; position is NULL for an edited or removed question.
        R"(CREATE TABLE lesson_questions (
            lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE, number INTEGER NOT NULL,
            question INTEGER NOT NULL REFERENCES questions, position INTEGER,
            PRIMARY KEY (lesson, number)) WITHOUT ROWID)",
        // SubmissionTable packs the answers into one value, so that a class's marks load in one row per cell.
        R"(CREATE TABLE submissions (
            key INTEGER PRIMARY KEY, lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
            source INTEGER REFERENCES sources ON DELETE CASCADE, started_at INTEGER NOT NULL,
            clock_error INTEGER NOT NULL, answer_count INTEGER NOT NULL, answers BLOB NOT NULL, UNIQUE (lesson, player)))",
        "CREATE INDEX submissions_by_player ON submissions (player)",
        "CREATE INDEX submissions_by_source ON submissions (source)",
        // column_id is the id of a lesson or of a live lesson. mark is the teacher's override, or NULL.
        "CREATE TABLE mark_weights (column_id TEXT PRIMARY KEY, weight REAL NOT NULL) WITHOUT ROWID",
        R"(CREATE TABLE mark_voids (
            column_id TEXT NOT NULL, question_id TEXT NOT NULL, PRIMARY KEY (column_id, question_id)) WITHOUT ROWID)",
        R"(CREATE TABLE mark_adjustments (
            player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, column_id TEXT NOT NULL,
            excused INTEGER NOT NULL, mark REAL, note TEXT NOT NULL, PRIMARY KEY (player, column_id)) WITHOUT ROWID)",
        // On a student's machine. owner is a hash, and only the teacher can decrypt sealed.
        R"(CREATE TABLE answer_logs (
            key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, lesson TEXT NOT NULL, owner BLOB NOT NULL,
            question_ids BLOB NOT NULL, sealed BLOB NOT NULL, handed_in INTEGER NOT NULL))",
        "CREATE INDEX answer_logs_by_owner ON answer_logs (owner)",
    };
}

} // namespace

QList<Schema::Migration> Schema::getMigrations()
{
    return {
        getFirstMigration(),  getSecondMigration(), getThirdMigration(),
        getFourthMigration(), getFifthMigration(),  getSixthMigration(),
    };
}

int Schema::readVersion(const Database &database) const
{
    const int storedVersion = database.queryValue("PRAGMA user_version").toInt();
    if (storedVersion > getVersion()) {
        throw NewerStore(tr("The records in %1 come from a newer version of the game and were left untouched. "
                            "Update the game.")
                             .arg(QDir::toNativeSeparators(database.getPath())));
    }
    return storedVersion;
}

void Schema::upgrade(Database &database) const
{
    if (readVersion(database) == getVersion())
        return;
    database.writeAtomically([&] {
        // Read again inside the transaction, since another process may have upgraded the file.
        const int storedVersion = readVersion(database);
        if (storedVersion < 0 || (storedVersion == 0 && database.queryValue("SELECT 1 FROM sqlite_master").isValid()))
            throw DamagedStore(
                tr("%1 holds no records of this game.").arg(QDir::toNativeSeparators(database.getPath())));
        for (const Migration &step : m_migrations.mid(storedVersion)) {
            for (const QString &statement : step)
                database.execute(statement);
        }
        database.execute(QString("PRAGMA user_version = %1").arg(getVersion()));
    });
}

} // namespace duelo
