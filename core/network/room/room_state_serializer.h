#pragma once

#include "core/live/live_summary.h"
#include "core/live/live_view.h"
#include "core/network/room/figure_cache.h"

namespace duelo {

/**
 * Builds the messages that describe a lesson between two of the teacher's actions.
 * The part that all browsers share is serialized once, and only from a LiveView, which has no key before the reveal.
 */
class RoomStateSerializer {
public:
    /** Serialises the current state of `lesson`, which must outlive it. */
    RoomStateSerializer(const LiveLesson &lesson, const FigureCache &figures);

    /** The "lesson" message: the shared state and the private state of `seat`. */
    QByteArray buildLessonMessage(int seat, bool isStored) const;

    /** The "you" message: only the private state of `seat`. */
    QByteArray buildSeatMessage(int seat, bool isStored) const;

private:
    QJsonObject serializeEnding() const;
    QByteArray serializeSeat(int seat, bool isStored) const;

    const LiveLesson &m_lesson;
    QByteArray m_common;
    std::optional<Ballot> m_effectiveBallot;
    std::optional<LiveSummary> m_summary;
};

} // namespace duelo
