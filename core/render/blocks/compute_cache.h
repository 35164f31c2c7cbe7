#pragma once

#include <QCache>

#include <functional>
#include <future>
#include <mutex>

namespace duelo {

/** A thread-safe LRU cache of expensive results. Concurrent requests for one key share a single computation. */
template <typename Result>
class ComputeCache {
public:
    /** `capacity` is the maximum total cost of the cached results. */
    explicit ComputeCache(qsizetype capacity) : m_futures(capacity) {}

    /** The cached result for `key`, or else that of `compute`. Blocks while another thread computes it. */
    Result getOrCompute(const QString &key, qsizetype cost, const std::function<Result()> &compute)
    {
        std::unique_lock lock(m_mutex);
        // A deferred future runs once, on the first thread that calls getOrCompute() on it.
        if (!m_futures.contains(key))
            m_futures.insert(key, new Future(std::async(std::launch::deferred, compute)),
                             std::min(cost, m_futures.maxCost()));
        const Future future = *m_futures.object(key);
        lock.unlock();
        return future.get();
    }

private:
    using Future = std::shared_future<Result>;

    std::mutex m_mutex;
    QCache<QString, Future> m_futures;
};

} // namespace duelo
