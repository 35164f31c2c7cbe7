#include "core/storage/recovery/data_directory.h"

#include "core/storage/recovery/database_salvager.h"
#include "core/storage/sql/process_lock.h"
#include "core/storage/sql/schema.h"

#include <QDir>

#include <filesystem>

namespace duelo {
namespace {

constexpr int OpeningLockTimeoutMs = 3000;

/** Removes the group and other permissions of `path`, unless it has the sticky bit, as shared directories do. */
void restrictToOwner(const QString &path)
{
    namespace fs = std::filesystem;
    const fs::path native(path.toStdU16String());
    std::error_code ignored;
    if ((fs::status(native, ignored).permissions() & fs::perms::sticky_bit) == fs::perms::none)
        fs::permissions(native, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

} // namespace

DataDirectory::DataDirectory(const QString &path) : m_path(QDir(path).absolutePath()) {}

void DataDirectory::open(Database &database)
{
    try {
        openOnDisk(database);
        return;
    } catch (const StoreFailure &failure) {
        m_warning = failure.getMessage() + ' ' + tr("You can play, but nothing will be kept after the game is closed.");
    }
    try {
        database.open({});
        Schema().upgrade(database);
    } catch (const StoreFailure &) {
        throw StoreFailure(m_warning);
    }
}

void DataDirectory::openOnDisk(Database &database)
{
    rejectNewerVersion();
    prepareDirectory();
    // Two processes that start together must not both create or both salvage the file.
    const ProcessLock openingLock(m_path + "/duelo-opening.lock", OpeningLockTimeoutMs);
    try {
        connectDatabase(database);
    } catch (const DamagedStore &) {
        database.close();
        salvageDatabase();
        connectDatabase(database);
    }
}

void DataDirectory::reopen(Database &database)
{
    database.close();
    try {
        // A separate connection, so that a migration does not flush the WriteQueue of `database`.
        Database probe;
        openOnDisk(probe);
    } catch (const StoreFailure &) {
        database.open(getDatabasePath());
        throw;
    }
    database.open(getDatabasePath());
}

/** The salvaged file is complete before the damaged one is moved, so that a crash or a full disk loses neither. */
void DataDirectory::salvageDatabase()
{
    DatabaseSalvager salvage(getDatabasePath());
    salvage.getDatabase().copyTo(getSalvagedPath());
    const QString damagedPath = QDir::toNativeSeparators(moveDamagedFile());
    m_warning = tr("The records were damaged.") + ' ' + salvage.getSummary() + ' ' +
                tr("The old file was kept as %1. Erasing a student deletes it.").arg(damagedPath);
}

void DataDirectory::convertFromWal() const
{
    try {
        const Database converted(getDatabasePath(), Database::Access::Exclusive);
        QFile::remove(getDatabasePath() + "-shm");
    } catch (const LockedStore &) {
        return; // A process of version 1.0 has the file open; the next start retries.
    }
}

void DataDirectory::rejectNewerVersion() const
{
    try {
        if (QFile::exists(getDatabasePath()))
            Schema().readVersion(Database(getDatabasePath(), Database::Access::ReadOnly));
    } catch (const NewerStore &) {
        throw;
    } catch (const StoreFailure &) {
        // A read-only connection takes no lock, so only connectDatabase() can conclude that the file is damaged.
        return;
    }
}

void DataDirectory::prepareDirectory() const
{
    const QFileInfo file(getDatabasePath());
    if (!QDir().mkpath(m_path) || !QFileInfo(m_path).isWritable() || (file.exists() && !file.isWritable())) {
        throw StoreFailure(tr("The game cannot write in the folder %1. Check its permissions, or choose another "
                              "with --data-dir.")
                               .arg(QDir::toNativeSeparators(m_path)));
    }
    // The permissions of a directory with other content are left to the user.
    if (QDir(m_path).isEmpty())
        restrictToOwner(m_path);
}

void DataDirectory::connectDatabase(Database &database) const
{
    const QString path = getDatabasePath();
    if (QFile::exists(path))
        QFile::remove(getSalvagedPath());
    else
        QFile::rename(getSalvagedPath(), path);
    // SQLite gives its journal the permissions of the file, so they must be right from the start.
    // This fails when the file exists; any other failure is SQLite's to report.
    std::ignore = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    restrictToOwner(path);
    if (Database::isInWalMode(path))
        convertFromWal();

    database.open(path);
    if (QFile::exists(Database::getDamageMarkerPath(path))) {
        if (database.queryValue("PRAGMA integrity_check(1)").toString() != "ok")
            throw DamagedStore(QString());
        QFile::remove(Database::getDamageMarkerPath(path));
    }
    const Schema schema;
    if (const int version = schema.readVersion(database); version > 0 && version < schema.getVersion())
        database.copyTo(Database::getBackupPath(path));
    schema.upgrade(database);
    // One row of each table finds a broken root at a cost that does not grow with the file.
    for (RowCursor tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"); tables.next();)
        database.execute(QString("SELECT * FROM \"%1\" LIMIT 1").arg(tables.getText(0).replace('"', "\"\"")));
}

QString DataDirectory::moveDamagedFile() const
{
    const QString path = getDatabasePath();
    const QString timestamp = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString damagedPath = Database::getDamagedPath(path, timestamp);
    for (int attempt = 2; QFile::exists(damagedPath); ++attempt)
        damagedPath = Database::getDamagedPath(path, timestamp + '-' + QString::number(attempt));
    for (const char *suffix : {"-wal", "-shm", "-journal", ""}) {
        if (QFile::exists(path + suffix) && !QFile::rename(path + suffix, damagedPath + suffix)) {
            throw StoreFailure(tr("The records in %1 are damaged and could not be set aside. Move that file away.")
                                   .arg(QDir::toNativeSeparators(path)));
        }
    }
    QFile::remove(Database::getDamageMarkerPath(path));
    return damagedPath;
}

} // namespace duelo
