#include "core/storage/recovery/database_salvager.h"

#include "core/model/player/names.h"
#include "core/storage/matches/match_repository.h"
#include "core/storage/matches/match_writer.h"
#include "core/storage/recovery/row_recovery.h"
#include "core/storage/sql/schema.h"

#include <QDir>

namespace duelo {
namespace {

/** The schema version of the file at `path`, or the current one if its header is damaged. */
int readSchemaVersion(const QString &path)
{
    try {
        const Database source(path, Database::Access::ReadOnly);
        // Without this, SQLite refuses the whole of a file that was cut short.
        source.execute("PRAGMA writable_schema = ON");
        return std::max(0, Schema().readVersion(source));
    } catch (const DamagedStore &) {
        return Schema().getVersion();
    }
}

} // namespace

DatabaseSalvager::DatabaseSalvager(const QString &path)
{
    m_database.execute("PRAGMA foreign_keys = OFF");
    Schema(Schema::getMigrations().first(readSchemaVersion(path))).upgrade(m_database);
    m_database.writeAtomically([&] { copyRows(path); });
    Schema().upgrade(m_database);
    // Matches are numbered from 1, with gaps only where a source was removed, and a seat counts its own answers.
    const QString aggregate = m_damagedTables.intersects({"matches", "seats"}) ? "max(k)" : "count(k)";
    m_originalMatchCount =
        m_database.queryValue("SELECT " + aggregate + " FROM (SELECT key k FROM matches UNION SELECT match FROM seats)")
            .toInt();
    m_originalAnswerCount =
        std::max(countRows("answers"), m_database.queryValue("SELECT sum(answered) FROM seats").toInt());
    restorePlayers();
    deleteOrphans();
    replayMatches();
}

void DatabaseSalvager::copyRows(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw StoreFailure(tr("The records in %1 are damaged and could not be read (%2). Check the disk.")
                               .arg(QDir::toNativeSeparators(path), file.errorString()));
    QHash<QString, QStringList> columnNames;
    RowCursor column = m_database.execute(R"(SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
                                   WHERE t.type = 'table' ORDER BY c.cid)");
    while (column.next())
        columnNames[column.getText(0)].append(column.getText(1));

    m_damagedTables = RowRecovery(m_database, bytes).recoverRows([&](const QString &treeName, const QVariantList &row) {
        if (columnNames.contains(treeName)) {
            m_database.execute(QString("INSERT OR IGNORE INTO %1 (%2) VALUES (?%3)")
                                   .arg(treeName, columnNames[treeName].first(row.size()).join(", "),
                                        QString(", ?").repeated(row.size() - 1)),
                               row);
        } else if (treeName == "sqlite_autoindex_players_1") {
            m_indexedPlayerIds.insert(row[1].toLongLong(), QUuid(row[0].toString()));
        } else if (treeName == "sqlite_autoindex_players_2") {
            m_indexedNicknameKeys.insert(row[1].toLongLong(), row[0].toString());
        }
    });
}

/**
 * Recreates lost players, so that their answers and votes still count. The indexes of the table have each one's id and
 * case-folded nickname, and matches and live classes have the nickname as it was typed.
 */
void DatabaseSalvager::restorePlayers()
{
    QMap<qint64, QString> nicknames = m_indexedNicknameKeys;
    RowCursor row =
        m_database.execute(R"(SELECT player, name, 0, lesson FROM live_actions WHERE player NOT NULL AND type = 'join'
                                 UNION ALL SELECT player, nickname, 1, match FROM seats WHERE player NOT NULL
                                 ORDER BY 3, 4)");
    while (row.next()) {
        const QString nickname = row.getText(1);
        if (m_indexedNicknameKeys.value(row.getInt64(0), nickname).compare(nickname, Qt::CaseInsensitive) == 0)
            nicknames.insert(row.getInt64(0), nickname);
    }
    for (const auto &[key, text] : nicknames.asKeyValueRange()) {
        try {
            const Nickname nickname(text);
            m_database.execute(
                "INSERT OR IGNORE INTO players (key, id, nickname, nickname_key) VALUES (?, ?, ?, ?)",
                {key, m_indexedPlayerIds.value(key, QUuid::createUuid()), nickname.toString(), nickname.getKey()});
        } catch (const InvalidValue &) {
            continue;
        }
    }
    m_database.execute(R"(UPDATE seats SET kind = 'guest', player = NULL
                     WHERE player NOT NULL AND player NOT IN (SELECT key FROM players))");
}

void DatabaseSalvager::deleteOrphans()
{
    m_database.execute("DELETE FROM questions WHERE NOT json_valid(content)");
    m_database.execute("DELETE FROM matches WHERE (SELECT count(*) FROM seats WHERE match = key) != 2");
    m_database.execute(R"(DELETE FROM tournaments WHERE key NOT IN
                     (SELECT tournament FROM entrants GROUP BY 1 HAVING count(*) = max(seed) AND count(*) > 2))");
    m_database.execute("UPDATE entrants SET player = NULL WHERE player NOT IN (SELECT key FROM players)");
    m_database.execute(
        "DELETE FROM actions WHERE match IN (SELECT match FROM actions GROUP BY 1 HAVING count(*) <= max(number))");
    m_database.execute(R"(UPDATE live_lessons SET ended = 1 WHERE ?
                     OR key IN (SELECT lesson FROM live_questions WHERE question NOT IN (SELECT key FROM questions)))",
                       {m_damagedTables.intersects({"live_questions", "live_actions", "players"})});
    m_database.execute("UPDATE submissions SET source = NULL WHERE source NOT IN (SELECT key FROM sources)");
    // Deletes the remaining rows whose foreign key is dangling. In creation order, a parent table precedes its
    // children.
    RowCursor foreignKey =
        m_database.execute(R"(SELECT t.name, "from", "table" FROM sqlite_master t, pragma_foreign_key_list(t.name)
                                 WHERE t.type = 'table' ORDER BY t.rowid)");
    while (foreignKey.next()) {
        m_database.execute(QString("DELETE FROM %1 WHERE %2 NOT NULL AND %2 NOT IN (SELECT key FROM %3)")
                               .arg(foreignKey.getText(0), foreignKey.getText(1), foreignKey.getText(2)));
    }
}

/** Rebuilds the missing answers of each match, and abandons open matches that no longer replay. */
void DatabaseSalvager::replayMatches()
{
    const int readAnswerCount = countRows("answers");
    RowCursor row =
        m_database.execute(R"(SELECT id, played_at, (SELECT sum(answered) FROM seats WHERE match = key) AS given
                                FROM matches
                                WHERE state = 'open' OR given > (SELECT count(*) FROM answers WHERE match = key))");
    while (row.next()) {
        try {
            const Match match = getOrThrow(MatchRepository(m_database).load(row.getUuid(0)));
            if (match.getAttempts().size() < row.getInt(2))
                throw DamagedStore(QString());
            MatchWriter(m_database, match).restoreAnswers(row.getUuid(0), row.getDateTime(1));
        } catch (const Failure &) {
            m_database.execute("UPDATE matches SET state = 'abandoned' WHERE id = ? AND state = 'open'",
                               {row.getUuid(0)});
            m_abandonedMatchCount += m_database.queryValue("SELECT changes()").toInt();
        }
    }
    m_rebuiltAnswerCount = countRows("answers") - readAnswerCount;
}

int DatabaseSalvager::countRows(const QString &table) const
{
    return m_database.queryValue("SELECT count(*) FROM " + table).toInt();
}

QString DatabaseSalvager::getSummary() const
{
    if (isEmpty())
        return tr("Nothing in them could be read.");
    QStringList lost;
    if (const int matches = m_originalMatchCount - countRows("matches"); matches > 0)
        lost << tr("%n matches", nullptr, matches);
    if (const int answers = m_originalAnswerCount - countRows("answers"); answers > 0)
        lost << tr("%n answers", nullptr, answers);
    if (m_abandonedMatchCount > 0)
        lost << tr("the way to resume %n unfinished matches", nullptr, m_abandonedMatchCount);
    if (m_damagedTables.contains("players"))
        lost << tr("some players or their details");
    if (m_damagedTables.intersects({"practice", "questions"}))
        lost << tr("perhaps some practice answers and live-class votes");
    if (m_damagedTables.intersects({"live_lessons", "live_questions", "live_actions"}))
        lost << tr("the way to resume a live class");
    if (m_damagedTables.intersects({"tournaments", "entrants", "bouts"}))
        lost << tr("some tournaments or their bouts");
    if (m_damagedTables.contains("identities"))
        lost << tr("some decisions on who is the same person");
    if (m_damagedTables.intersects({"classes", "members"}))
        lost << tr("some classes or who is in them");
    if (m_damagedTables.intersects({"lessons", "lesson_questions", "submissions"}))
        lost << tr("some lessons or their answers");
    if (m_damagedTables.intersects({"mark_weights", "mark_voids", "mark_adjustments"}))
        lost << tr("some weights, voided questions, excuses or overridden marks");
    if (m_damagedTables.contains("answer_logs"))
        lost << tr("the way to resume some lessons");
    if (m_damagedTables.contains("flags"))
        lost << tr("some flags on questions");
    if (m_damagedTables.contains("erased"))
        lost << tr("the list of who was erased, whom old files may bring back");
    if (m_damagedTables.contains("pictures"))
        lost << tr("some pictures of past questions");

    QStringList sentences = {tr("Recovered: %1, %2 and %3.")
                                 .arg(tr("%n players", nullptr, countRows("players")),
                                      tr("%n matches", nullptr, countRows("matches")),
                                      tr("%n answers", nullptr, countRows("answers")))};
    if (const int practiceCount = countRows("practice"); practiceCount > 0)
        sentences << tr("Practice answers and live-class votes recovered: %1.").arg(practiceCount);
    if (m_rebuiltAnswerCount > 0)
        sentences << tr("The stored moves gave back %n answers, now dated by the end of the match.", nullptr,
                        m_rebuiltAnswerCount);
    sentences << (lost.isEmpty() ? tr("No result was lost.") : tr("Lost: %1.").arg(lost.join("; ")));
    return sentences.join(' ');
}

} // namespace duelo
