#pragma once

#include "core/network/arena/arena_store.h"
#include "core/storage/sql/database.h"

#include <QThreadPool>

namespace duelo {

/** Stores the arena in arena.sqlite, under an exclusive lock. Any thread may call it. */
class SqliteArenaStore : public ArenaStore {
    Q_DECLARE_TR_FUNCTIONS(SqliteArenaStore)

public:
    static constexpr int SchemaVersion = 1; ///< The file's user_version.

    /** Opens or creates the file in `directory`. @throws Failure if it is locked, corrupt or from a later version. */
    explicit SqliteArenaStore(const QString &directory);

    /** Closes the file. */
    ~SqliteArenaStore() override;

    /** Reads the table "characters". */
    QList<ArenaCharacter> loadCharacters() override;

    /** Reads the table "battles". */
    QList<ArenaBattle> loadBattles(const ArenaBattle::Lookup &lookup) override;

    /** Writes in one transaction. */
    void addCharacters(const QList<ArenaCharacter> &characters) override;

    /** Writes one row, so a blow is stored atomically. */
    void saveBattle(const ArenaBattle &battle) override;

private:
    void open();
    void runOnDatabaseThread(const std::function<void()> &job);

    QString m_path;
    std::unique_ptr<Database> m_database;
    QThreadPool m_thread; // A Qt database connection belongs to the thread that opened it.
};

} // namespace duelo
