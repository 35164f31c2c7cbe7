#include "core/storage/sql/write_queue.h"

#include "core/storage/sql/database.h"

namespace duelo {

WriteQueue::WriteQueue(Database &database) : m_database(database)
{
    m_retryTimer.setInterval(RetryInterval);
    m_retryTimer.callOnTimeout(this, [this] { std::ignore = retry(); });
}

void WriteQueue::submit(const QUuid &subjectId, const std::function<void()> &work)
{
    try {
        m_database.writeAtomically(work);
    } catch (const StoreConflict &) {
        throw;
    } catch (const StoreFailure &) {
        m_entries.append({subjectId, work});
        m_retryTimer.start();
        throw;
    }
}

bool WriteQueue::contains(const QUuid &subjectId) const
{
    return std::ranges::contains(m_entries, subjectId, &Entry::subjectId);
}

void WriteQueue::flush()
{
    if (isEmpty())
        return;
    for (; !isEmpty(); m_entries.removeFirst()) {
        try {
            m_database.runQueuedWrite(m_entries.first().work);
        } catch (const StoreConflict &) {
            continue; // It can never succeed, and must not block the later writes.
        }
    }
    m_retryTimer.stop();
    emit drained();
}

StoreResult<void> WriteQueue::retry()
{
    if (isEmpty())
        return {};
    const auto tryFlush = [this] { return m_database.tryRun([this] { flush(); }); };
    StoreResult<void> result = tryFlush();
    if (!result && result.error().getCategory() == StoreError::Category::Damaged)
        result = tryFlush();
    emit retried(result.has_value());
    return result;
}

} // namespace duelo
