#pragma once

#include "core/classroom/statistics/standing.h"

#include <QHash>
#include <QSet>

namespace duelo {

/** Computes Elo ratings from matches, which must be added in the order in which they ended. */
class EloRanking {
public:
    /** The change of each seat's rounded rating. */
    using RatingChange = std::array<int, SeatCount>;

    /** Adds a player with the initial rating. */
    void addPlayer(const QUuid &playerId, const QString &nickname);

    /**
     * Counts `answers`, the tally of each seat, and rates `match`, whose own answers are not read. An erased opponent
     * has the initial rating. @return nothing if the match is unrated; see WinRecord::getRatedResult().
     */
    std::optional<RatingChange> addMatch(const PlayedMatch &match, const std::array<Tally, SeatCount> &answers);

    /** The players in `playerIds`, or all, ranked among themselves: the rated ones best first, then the others by
     * nickname. */
    QList<Standing> getStandings(const std::optional<QSet<QUuid>> &playerIds = std::nullopt) const;

private:
    QList<Standing> m_standings;
    QHash<QUuid, qsizetype> m_indexes;
};

} // namespace duelo
