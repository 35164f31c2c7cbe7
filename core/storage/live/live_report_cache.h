#pragma once

#include "core/live/live_lesson.h"
#include "core/live/live_report.h"

namespace duelo {

/** Encodes the report of an ended live lesson for live_lessons.report, so that the marks grid replays no action. */
class LiveReportCache {
public:
    static constexpr int Version = 1; ///< A cache of another version is ignored.

    /** The completed questions and the rows of `lesson`, as JSON. */
    static QString encode(const LiveLesson &lesson);

    /** Inverse of encode(). @return nullopt if `json` is empty, damaged or does not fit `setup`. */
    static std::optional<LiveReport> decode(const QString &json, const QUuid &id, const QDateTime &startTime,
                                            const LiveSetup &setup);
};

} // namespace duelo
