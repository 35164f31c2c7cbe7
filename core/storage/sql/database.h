#pragma once

#include "core/storage/sql/row_cursor.h"
#include "core/storage/sql/store_failure.h"
#include "core/storage/sql/write_queue.h"

#include <QCoreApplication>
#include <QFile>
#include <QScopedValueRollback>
#include <QSqlDatabase>

#include <functional>

namespace duelo {

/**
 * One SQLite connection, usable only on the thread that created it.
 *
 * An SQLite error throws a StoreFailure, which rolls back the open transaction. tryRun() converts it to a StoreError.
 */
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /** How the file is opened. */
    enum class Access {
        Write,     ///< Read and write, shared with other processes.
        ReadOnly,  ///< Read only, creating no file in its directory.
        Exclusive, ///< Read and write, locking out other processes until it is closed.
    };

    /** Returns the current time. */
    using Clock = std::function<QDateTime()>;

    /** Opens the file at `path`, or an in-memory database if `path` is empty. */
    explicit Database(const QString &path = {}, Access access = Access::Write);

    /**
     * Creates a closed database, without loading the driver. tryRun() calls `connect`, which must call open(), before
     * the first operation; and `recover`, unless it is empty, after an operation has thrown DamagedStore.
     */
    Database(QString path, std::function<void()> connect, std::function<void()> recover);

    /** Closes the connection. */
    ~Database();

    Q_DISABLE_COPY_MOVE(Database)

    /** Closes the file, so that it can be replaced. The WriteQueue keeps its writes. */
    void close() { m_connection.close(); }

    /** Closes the connection, and opens `path` or, if it is empty, an in-memory database. */
    void open(const QString &path);

    /** The path of the file; empty for an in-memory database. */
    const QString &getPath() const { return m_path; }

    /** Whether it has connected to a file. */
    bool isPersistent() const { return !m_connect && !m_path.isEmpty(); }

    /** The boundary of the storage layer: connects if needed, runs `work`, and returns its result or its Failure. */
    template <typename Work>
    StoreResult<std::invoke_result_t<Work>> tryRun(const Work &work)
    {
        try {
            const QScopedValueRollback operationFlag(m_isInOperation, true);
            ensureConnected();
            if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
                work();
                return {};
            } else {
                return work();
            }
        } catch (const Failure &failure) {
            return std::unexpected(handleFailure(failure));
        }
    }

    /** As tryRun(), but returns a value-initialized result instead of creating a missing file. */
    template <typename Work>
    StoreResult<std::invoke_result_t<Work>> tryRunIfExists(const Work &work)
    {
        if (m_connect && !QFile::exists(m_path))
            return {};
        return tryRun(work);
    }

    /** Runs `work` in a write transaction, through tryRun(). */
    StoreResult<void> tryWrite(const std::function<void()> &work);

    /** Executes one statement with positional `values`. A QUuid is bound as text, and a null one as NULL. */
    RowCursor execute(const QString &sql, const QVariantList &values = {}) const;

    /** The first column of the first row; invalid if there is no row. */
    QVariant queryValue(const QString &sql, const QVariantList &values = {}) const;

    /** Executes an INSERT. @return the key of the new row. */
    qint64 insert(const QString &sql, const QVariantList &values);

    /** Formats `keys` for an IN clause: "(3, 8)". */
    static QString formatKeyList(const QList<qint64> &keys);

    /** Flushes the WriteQueue, then runs `work` in an immediate transaction. A nested call joins the outer one. */
    void writeAtomically(const std::function<void()> &work);

    /** Runs `work` in a read transaction, so that its queries see one snapshot. */
    void readSnapshot(const std::function<void()> &work) { runTransaction("BEGIN", work); }

    /** The failed writes that await a retry. */
    WriteQueue &getWriteQueue() { return m_writeQueue; }

    /** Vacuums the file and deletes its backup and its damaged copies, so that no byte of a deleted row remains. */
    void purgeDeletedData();

    /** Copies the database to `path`, replacing any file there. Only the owner can read the copy. */
    void copyTo(const QString &path) const;

    /** The timestamp for new rows. */
    QDateTime getCurrentTime() const { return m_clock(); }

    /** Replaces the system clock. */
    void setClock(const Clock &clock) { m_clock = clock; }

    /** Throws the StoreFailure that corresponds to `error`. */
    [[noreturn]] void throwFailure(const QSqlError &error) const;

    /** The empty file whose presence makes the next connection check the integrity of the database at `path`. */
    static QString getDamageMarkerPath(const QString &path) { return path + "-check"; }

    /** The copy of the database at `path` that was made before its last migration. */
    static QString getBackupPath(const QString &path) { return path + "-before-upgrade"; }

    /** Where the salvaged rows of the database at `path` are written before they replace it. */
    static QString getSalvagedPath(const QString &path) { return path + "-rescued"; }

    /** Where the database at `path` is moved once it has been salvaged. */
    static QString getDamagedPath(const QString &path, const QString &timestamp);

    /** Whether the file is in WAL mode, as version 1.0 left it. Opening it with Access::Exclusive converts it. */
    static bool isInWalMode(const QString &path);

private:
    friend class WriteQueue;

    void ensureConnected();
    StoreError handleFailure(const Failure &failure);
    void runQueuedWrite(const std::function<void()> &work);
    void runTransaction(const QString &begin, const std::function<void()> &work);
    void setBusyTimeout(int milliseconds) const;
    void removeConnection();

    QString m_path;
    Access m_access = Access::Write;
    std::function<void()> m_connect; // Empty once it has succeeded.
    std::function<void()> m_recover;
    QSqlDatabase m_connection;
    Clock m_clock = [] { return QDateTime::currentDateTime(); };
    bool m_isInOperation = false;
    bool m_isInTransaction = false;
    WriteQueue m_writeQueue{*this};
};

} // namespace duelo
