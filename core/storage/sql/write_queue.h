#pragma once

#include "core/storage/sql/store_error.h"

#include <QTimer>
#include <QUuid>

#include <functional>

namespace duelo {

class Database;

/**
 * The writes of one Database that failed and must not be lost: actions, practice answers and registrations.
 *
 * They are retried in order, every RetryInterval and before any other write. Those still queued at destruction are
 * lost.
 */
class WriteQueue : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds RetryInterval{2}; ///< The timer needs an event loop.

    /** `database` must outlive it. */
    explicit WriteQueue(Database &database);

    /**
     * Runs `work` in a transaction. If that throws a StoreFailure other than StoreConflict, queues `work` and rethrows,
     * so `work` must own all its data, including its timestamp. `subjectId` is the match or player that it writes.
     */
    void submit(const QUuid &subjectId, const std::function<void()> &work);

    /** Whether no write is queued. */
    bool isEmpty() const { return m_entries.isEmpty(); }

    /** Whether a write of `subjectId` is queued, so that its rows are stale. */
    bool contains(const QUuid &subjectId) const;

    /** Commits the queued writes in order. @throws StoreFailure, keeping the failed write and those after it. */
    void flush();

    /** Calls flush() through Database::tryRun(), and once more if that recovered from damage. */
    StoreResult<void> retry();

signals:
    /** The last queued write was committed. */
    void drained();

    /** retry() attempted at least one write. */
    void retried(bool hasSucceeded);

private:
    struct Entry {
        QUuid subjectId;
        std::function<void()> work;
    };

    Database &m_database;
    QList<Entry> m_entries;
    QTimer m_retryTimer;
};

} // namespace duelo
