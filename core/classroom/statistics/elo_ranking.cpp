#include "core/classroom/statistics/elo_ranking.h"

#include "core/model/collation.h"

namespace duelo {

void EloRanking::addPlayer(const QUuid &playerId, const QString &nickname)
{
    m_indexes.insert(playerId, m_standings.size());
    m_standings.append({playerId, nickname});
}

std::optional<EloRanking::RatingChange> EloRanking::addMatch(const PlayedMatch &match,
                                                             const std::array<Tally, SeatCount> &answers)
{
    Standing anonymous({}, {});
    const auto getStanding = [&](int seat) -> Standing & {
        const qsizetype index = m_indexes.value(match.getPlayerId(seat), -1);
        return index < 0 ? anonymous : m_standings[index];
    };
    Standing &first = getStanding(0);
    Standing &second = getStanding(1);
    first.addAnswers(answers[0]);
    second.addAnswers(answers[1]);
    return WinRecord::getRatedResult(match, 0, answers[0].getTotalCount() + answers[1].getTotalCount() > 0)
        .transform([&](Result result) {
            const std::array oldRatings = {first.getRating(), second.getRating()};
            first.applyResult(result, second);
            return RatingChange{first.getRating() - oldRatings[0], second.getRating() - oldRatings[1]};
        });
}

QList<Standing> EloRanking::getStandings(const std::optional<QSet<QUuid>> &playerIds) const
{
    QList<Standing> standings = m_standings;
    if (playerIds)
        standings.removeIf([&](const Standing &standing) { return !playerIds->contains(standing.getPlayerId()); });
    sortAlphabetically(standings, std::mem_fn(&Standing::getNickname));
    std::ranges::stable_sort(standings, std::greater(), [](const Standing &standing) {
        return std::tuple(standing.getRecord().getMatchCount() > 0, standing.getRating(),
                          standing.getRecord().getWinCount());
    });
    for (int index = 0; index < standings.size() && standings[index].getRecord().getMatchCount() > 0; ++index) {
        const bool isTied = index > 0 && standings[index].getRating() == standings[index - 1].getRating();
        standings[index].setRank(isTied ? standings[index - 1].getRank() : index + 1);
    }
    return standings;
}

} // namespace duelo
