#pragma once

#include "core/classroom/statistics/elo_ranking.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;
class PersonIndex;

/** Loads the stored outcomes into an EloRanking. Ids that are confirmed as one person share a standing. */
class RankingRepository {
public:
    /** `database` must outlive it. */
    explicit RankingRepository(Database &database) : m_database(database) {}

    /** The standings of the students that ClassRepository::getStudents() gives for `classId`; without it, of everyone.
     */
    StoreResult<QList<Standing>> getStandings(const std::optional<QUuid> &classId = std::nullopt) const;

    /** The standing of a player among everyone; nothing for a guest. */
    StoreResult<std::optional<Standing>> findStanding(const QUuid &playerId) const;

    /** How a match changed each seat's rating; nothing if it is unrated. */
    StoreResult<std::optional<EloRanking::RatingChange>> findRatingChange(const QUuid &matchId) const;

private:
    using Changes = QHash<qint64, EloRanking::RatingChange>; // By the row key of the match.

    EloRanking loadRanking(const PersonIndex &people, Changes &changes) const;

    Database &m_database;
};

} // namespace duelo
