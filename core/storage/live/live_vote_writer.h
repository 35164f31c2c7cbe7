#pragma once

#include "core/live/live_lesson.h"

#include <QDateTime>

namespace duelo {

class Database;

/** Keeps the votes that count in reports, revision and medals equal to a live lesson's LiveReport. */
class LiveVoteWriter {
public:
    /** Writes the votes of the lesson `lessonKey`. Use it inside the transaction that stores the actions. */
    LiveVoteWriter(Database &database, qint64 lessonKey) : m_database(database), m_lessonKey(lessonKey) {}

    /** Inserts and deletes the students' first votes that differ between `before`, the stored state, and `after`. */
    void writeChanges(const LiveLesson &before, const LiveLesson &after);

private:
    QHash<QUuid, QDateTime> loadVoteTimes(const Audience &audience) const;
    void deleteVote(const QUuid &playerId, const Question &question);

    Database &m_database;
    qint64 m_lessonKey;
};

} // namespace duelo
