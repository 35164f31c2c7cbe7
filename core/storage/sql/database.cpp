#include "core/storage/sql/database.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>

namespace duelo {
namespace {

/** SQLite result codes, which QSqlError::nativeErrorCode() returns as text. */
enum SqliteCode {
    Busy = 5,
    Locked = 6,
    ReadOnly = 8,
    Io = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    NotADatabase = 26,
    Moved = 1032,
};

constexpr int BusyTimeoutMs = 2000;
constexpr int RetryBusyTimeoutMs = 20;

QString makeFileUri(const QString &path)
{
    // The whole path is percent-encoded: SQLite rejects the URI host that QUrl would derive from a UNC path.
    return "file:" + QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath());
}

/** Without these URI options, a read-only connection would create -wal and -shm files beside a database in WAL mode. */
QString makeReadOnlyUri(const QString &path)
{
    const QString uri = makeFileUri(path);
    if (QFile::exists(path + "-wal"))
        return QFile::exists(path + "-shm") ? uri + "?readonly_shm=1" : uri;
    return Database::isInWalMode(path) ? uri + "?immutable=1" : uri;
}

/** Deletes every copy that the game has made of the database at `path`. @return false if one could not be deleted. */
bool removeCopies(const QString &path)
{
    QDir directory = QFileInfo(path).dir();
    QStringList patterns;
    for (const QString &copy :
         {Database::getBackupPath(path), Database::getSalvagedPath(path), Database::getDamagedPath(path, "*")})
        patterns.append(QFileInfo(copy).fileName() + '*');
    bool allRemoved = true;
    for (const QString &name : directory.entryList(patterns, QDir::Files))
        allRemoved &= directory.remove(name);
    return allRemoved;
}

QVariant toBindValue(const QVariant &value)
{
    if (value.typeId() == QMetaType::QUuid)
        return value.toUuid().isNull() ? QVariant() : value.toUuid().toString(QUuid::WithoutBraces);
    if (value.typeId() == QMetaType::QDateTime)
        return value.toDateTime().toMSecsSinceEpoch();
    // Qt would store a null string as NULL.
    if (value.typeId() == QMetaType::QString && value.toString().isNull())
        return QString("");
    return value;
}

} // namespace

Database::Database(const QString &path, Access access) : m_access(access)
{
    auto cleanupGuard = qScopeGuard([this] { removeConnection(); });
    open(path);
    cleanupGuard.dismiss();
}

Database::Database(QString path, std::function<void()> connect, std::function<void()> recover)
    : m_path(std::move(path)), m_connect(std::move(connect)), m_recover(std::move(recover))
{
}

Database::~Database()
{
    removeConnection();
}

void Database::open(const QString &path)
{
    if (m_connection.connectionName().isEmpty())
        m_connection = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    if (!m_connection.isValid())
        throw StoreFailure(tr("Qt's SQLite driver is missing. Install it (on Debian, libqt6sql6-sqlite)."));
    close();
    m_path = path;
    if (m_access == Access::ReadOnly) {
        m_connection.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
        m_connection.setDatabaseName(makeReadOnlyUri(path));
    } else {
        m_connection.setDatabaseName(path.isEmpty() ? ":memory:" : path);
    }
    if (!m_connection.open())
        throwFailure(m_connection.lastError());
    setBusyTimeout(BusyTimeoutMs);
    execute("PRAGMA temp_store = MEMORY");
    if (m_access == Access::ReadOnly)
        return;
    if (m_access == Access::Exclusive)
        execute("PRAGMA locking_mode = EXCLUSIVE");
    for (const char *setting : {"foreign_keys = ON", "secure_delete = ON", "synchronous = FULL"})
        execute(QString("PRAGMA ") + setting);
    // WAL mode needs shared memory, which network file systems lack. A rollback journal does not.
    if (m_access == Access::Exclusive || queryValue("PRAGMA journal_mode") != "wal")
        execute("PRAGMA journal_mode = TRUNCATE");
}

/**
 * Only SQLite may open the file: closing any other descriptor of it would release this process's POSIX locks. With
 * nolock=1, SQLite creates no file and fails with SQLITE_CANTOPEN exactly when the database is in WAL mode.
 */
bool Database::isInWalMode(const QString &path)
{
    const QString name = QUuid::createUuid().toString();
    const auto removeConnection = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
    QSqlDatabase probe = QSqlDatabase::addDatabase("QSQLITE", name);
    probe.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    probe.setDatabaseName(makeFileUri(path) + "?nolock=1");
    return probe.open() &&
           (QSqlQuery("PRAGMA user_version", probe).lastError().nativeErrorCode().toInt() & 0xff) == CannotOpen;
}

void Database::setBusyTimeout(int milliseconds) const
{
    QSqlQuery(m_connection).exec(QString("PRAGMA busy_timeout = %1").arg(milliseconds));
}

void Database::removeConnection()
{
    const QString name = m_connection.connectionName();
    m_connection = QSqlDatabase();
    if (!name.isEmpty())
        QSqlDatabase::removeDatabase(name);
}

RowCursor Database::execute(const QString &sql, const QVariantList &values) const
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throwFailure(query.lastError());
    for (const QVariant &value : values)
        query.addBindValue(toBindValue(value));
    if (!query.exec())
        throwFailure(query.lastError());
    return {*this, std::move(query)};
}

QVariant Database::queryValue(const QString &sql, const QVariantList &values) const
{
    RowCursor rows = execute(sql, values);
    return rows.next() ? rows.getValue(0) : QVariant();
}

qint64 Database::insert(const QString &sql, const QVariantList &values)
{
    execute(sql, values);
    return queryValue("SELECT last_insert_rowid()").toLongLong();
}

QString Database::formatKeyList(const QList<qint64> &keys)
{
    QStringList numbers;
    for (const qint64 key : keys)
        numbers.append(QString::number(key));
    return '(' + numbers.join(", ") + ')';
}

void Database::ensureConnected()
{
    if (m_connect)
        m_connect();
    m_connect = nullptr;
}

/** Only the outermost operation recovers, since that replaces the file under any open statement or transaction. */
StoreError Database::handleFailure(const Failure &failure)
{
    StoreError error(failure);
    try {
        if (error.getCategory() == StoreError::Category::Damaged && m_recover && isPersistent() && !m_isInOperation &&
            !m_isInTransaction)
            m_recover();
    } catch (const Failure &recoveryFailure) {
        return StoreError(recoveryFailure);
    }
    return error;
}

StoreResult<void> Database::tryWrite(const std::function<void()> &work)
{
    return tryRun([&] { writeAtomically(work); });
}

void Database::writeAtomically(const std::function<void()> &work)
{
    if (!m_isInTransaction)
        m_writeQueue.flush();
    runTransaction("BEGIN IMMEDIATE", work);
}

/** Uses a short busy timeout, so that periodic retries do not freeze the GUI thread. */
void Database::runQueuedWrite(const std::function<void()> &work)
{
    setBusyTimeout(RetryBusyTimeoutMs);
    const auto restoreTimeout = qScopeGuard([this] { setBusyTimeout(BusyTimeoutMs); });
    runTransaction("BEGIN IMMEDIATE", work);
}

void Database::runTransaction(const QString &begin, const std::function<void()> &work)
{
    if (m_isInTransaction) {
        work();
        return;
    }
    const QScopedValueRollback<bool> transactionFlag(m_isInTransaction, true);
    execute(begin);
    auto cleanupGuard = qScopeGuard([this] { m_connection.rollback(); });
    work();
    execute("COMMIT");
    cleanupGuard.dismiss();
}

void Database::purgeDeletedData()
{
    execute("VACUUM");
    const bool copyRemains = !m_path.isEmpty() && !removeCopies(m_path);
    // The checkpoint reports busy while a process of version 1.0 has the file open.
    if (copyRemains || queryValue("PRAGMA wal_checkpoint(TRUNCATE)").toBool())
        throw StoreFailure(tr("Traces of the erased data stay on disk until every program that uses the records is "
                              "closed. Close the other copies of the game."));
}

QString Database::getDamagedPath(const QString &path, const QString &timestamp)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + "-damaged-" + timestamp + ".sqlite");
}

void Database::copyTo(const QString &path) const
{
    QFile::remove(path);
    std::ignore = QFile(path).open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
    auto cleanupGuard = qScopeGuard([&] { QFile::remove(path); });
    execute("VACUUM INTO ?", {path});
    cleanupGuard.dismiss();
}

void Database::throwFailure(const QSqlError &error) const
{
    const QString file = QDir::toNativeSeparators(m_path);
    const QString cause = error.databaseText();
    const int code = error.nativeErrorCode().toInt();
    // Another process moves the file only to replace it with a salvaged one.
    switch (code == Moved ? Corrupt : code & 0xff) {
    case Busy:
    case Locked:
        throw LockedStore(tr("Another program is holding the records in %1. Close it.").arg(file), cause);
    case Full:
    case Io:
        throw StoreFailure(tr("The disk that holds %1 is full or failing. Free some space.").arg(file), cause);
    case ReadOnly:
    case CannotOpen:
        throw StoreFailure(tr("The game is not allowed to use %1. Check the folder's permissions.").arg(file), cause);
    case Corrupt:
    case NotADatabase:
        if (m_access != Access::Write)
            throw DamagedStore(tr("The records in %1 are damaged. Use a backup or an export.").arg(file), cause);
        if (QFile marker(getDamageMarkerPath(m_path)); !m_path.isEmpty() && marker.open(QIODevice::WriteOnly))
            marker.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        throw DamagedStore(
            tr("The records in %1 are damaged. Restart the game: it will recover what can be read.").arg(file), cause);
    default:
        const QString message = tr("The records in %1 could not be used (%2). Restart the game.").arg(file, cause);
        if ((code & 0xff) == Constraint)
            throw StoreConflict(message, cause);
        throw StoreFailure(message, cause);
    }
}

} // namespace duelo
