#pragma once

#include "core/storage/sql/database.h"

namespace duelo {

/** The directory that holds the database. Handles permissions, upgrades, damage and the in-memory fallback. */
class DataDirectory {
    Q_DECLARE_TR_FUNCTIONS(DataDirectory)

public:
    /** Does not access the disk. */
    explicit DataDirectory(const QString &path);

    /** The path of duelo.sqlite. */
    QString getDatabasePath() const { return m_path + "/duelo.sqlite"; }

    /**
     * Connects `database` to duelo.sqlite, which is created, upgraded or salvaged as needed. If the file is unusable,
     * connects it to an in-memory database and sets getWarning(). @throws StoreFailure if Qt has no SQLite driver.
     */
    void open(Database &database);

    /** Closes `database`, salvages the file if it is damaged, and reconnects. @throws StoreFailure. */
    void reopen(Database &database);

    /** The message for the user from the last open() or reopen(); empty if there was no problem. */
    const QString &getWarning() const { return m_warning; }

private:
    void prepareDirectory() const;
    void openOnDisk(Database &database);
    void connectDatabase(Database &database) const;
    void rejectNewerVersion() const;
    void convertFromWal() const;
    void salvageDatabase();
    QString getSalvagedPath() const { return Database::getSalvagedPath(getDatabasePath()); }
    QString moveDamagedFile() const;

    QString m_path;
    QString m_warning;
};

} // namespace duelo
