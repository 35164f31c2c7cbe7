#include "core/network/arena/sqlite_arena_store.h"

#include "core/storage/sql/schema.h"

#include <QDir>
#include <QJsonDocument>

#include <future>

namespace duelo {

SqliteArenaStore::SqliteArenaStore(const QString &directory) : m_path(QDir(directory).absoluteFilePath("arena.sqlite"))
{
    if (!QDir().mkpath(directory))
        throw Failure(tr("The folder %1 cannot be created. Choose another with --data-dir.").arg(directory));
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    runOnDatabaseThread([this] { open(); });
}

SqliteArenaStore::~SqliteArenaStore()
{
    m_thread.start([this] { m_database.reset(); });
    m_thread.waitForDone();
}

void SqliteArenaStore::open()
{
    const Schema::Migration firstVersion = {
        "CREATE TABLE characters (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
        " name TEXT NOT NULL UNIQUE COLLATE NOCASE, profession TEXT NOT NULL)",
        "CREATE TABLE battles (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL)",
    };
    auto database = std::make_unique<Database>(m_path, Database::Access::Exclusive);
    Schema({firstVersion}).upgrade(*database);
    // Writing at every start acquires the lock, and detects a read-only file immediately.
    database->execute(QString("PRAGMA user_version = %1").arg(SchemaVersion));
    m_database = std::move(database);
}

QList<ArenaCharacter> SqliteArenaStore::loadCharacters()
{
    QList<ArenaCharacter> characters;
    runOnDatabaseThread([&] {
        for (RowCursor row = m_database->execute("SELECT id, name, profession FROM characters ORDER BY number");
             row.next();)
            characters.append({row.getUuid(0), row.getText(1), ArenaCharacter::parseProfession(row.getText(2))});
    });
    return characters;
}

QList<ArenaBattle> SqliteArenaStore::loadBattles(const ArenaBattle::Lookup &lookup)
{
    QList<ArenaBattle> battles;
    runOnDatabaseThread([&] {
        for (RowCursor row = m_database->execute("SELECT id, record FROM battles ORDER BY number"); row.next();)
            battles.append(ArenaBattle::fromJson(row.getUuid(0),
                                                 QJsonDocument::fromJson(row.getText(1).toUtf8()).object(), lookup));
    });
    return battles;
}

void SqliteArenaStore::addCharacters(const QList<ArenaCharacter> &characters)
{
    const auto insertAll = [&] {
        for (const ArenaCharacter &character : characters) {
            m_database->execute("INSERT INTO characters (id, name, profession) VALUES (?, ?, ?)",
                                {character.getId(), character.getName(), character.getProfessionName()});
        }
    };
    runOnDatabaseThread([&] { m_database->writeAtomically(insertAll); });
}

void SqliteArenaStore::saveBattle(const ArenaBattle &battle)
{
    runOnDatabaseThread([&] {
        m_database->execute(
            "INSERT INTO battles (id, record) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record",
            {battle.getId(), QString::fromUtf8(QJsonDocument(battle.toJson()).toJson(QJsonDocument::Compact))});
    });
}

/** Runs a job on the database's thread, and rethrows a StoreFailure with a message for the server. */
void SqliteArenaStore::runOnDatabaseThread(const std::function<void()> &job)
{
    const QString errorTemplate = tr("%1 cannot be used (%2). Check the disk, or choose another --data-dir.");
    const auto task = std::make_shared<std::packaged_task<void()>>(job);
    std::future<void> result = task->get_future();
    m_thread.start([task] { (*task)(); });
    try {
        result.get(); // Blocks, and rethrows the job's exception.
    } catch (const LockedStore &) {
        throw Failure(tr("Another program is using %1. Stop it, or choose another --data-dir.").arg(m_path));
    } catch (const NewerStore &) {
        throw Failure(tr("%1 was written by a later version. Update duelo-cli.").arg(m_path));
    } catch (const StoreFailure &failure) {
        throw Failure(errorTemplate.arg(m_path, failure.getCause()));
    } catch (const Failure &failure) {
        throw Failure(errorTemplate.arg(m_path, failure.getMessage()));
    }
}

} // namespace duelo
