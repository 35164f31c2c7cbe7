#pragma once

#include "core/network/arena/arena_registry.h"

#include <map>

namespace duelo {

/** Counts and times requests, and writes them with the registry's totals in the text format of Prometheus. */
class Metrics {
public:
    static constexpr const char *ContentType = "text/plain; version=0.0.4; charset=utf-8"; ///< Of formatMetrics().

    /** Counts one request. The route is a pattern, never a client's path. */
    void recordRequest(const QString &method, const QString &route, int status, double seconds);

    /** All metrics as text. `registry` must not change during the call. */
    QByteArray formatMetrics(const ArenaRegistry &registry) const;

private:
    static constexpr std::array BucketBounds = {0.0001, 0.0005, 0.001, 0.005, 0.01, 0.025, 0.05,
                                                0.1,    0.25,   0.5,   1.,    2.5,  10.};

    struct Series {
        std::array<qint64, BucketBounds.size()> bucketCounts{};
        qint64 count = 0;
        double seconds = 0;
    };

    std::map<QString, Series> m_series; // By labels.
};

} // namespace duelo
