#include "core/storage/matches/ranking_repository.h"

#include "core/classroom/results/stored_words.h"
#include "core/storage/players/person_index.h"

namespace duelo {

EloRanking RankingRepository::loadRanking(const PersonIndex &people, Changes &changes) const
{
    EloRanking ranking;
    QHash<qint64, QUuid> primaryIds;
    for (const auto &[key, student] : people.getPlayers().asKeyValueRange()) {
        primaryIds.insert(key, people.getPlayers().constFind(people.getPrimaryKey(key))->getId());
        if (people.getPrimaryKey(key) == key)
            ranking.addPlayer(student.getId(), student.getNickname());
    }
    // CROSS JOIN fixes the join order, so that SQLite scans the matches sequentially and not by player.
    RowCursor row = m_database.execute(R"(SELECT a.player, a.correct, a.answered, a.result,
                                        b.player, b.correct, b.answered, b.result, weight,
                                        a.nickname IS NULL OR b.nickname IS NULL, key
                                 FROM matches CROSS JOIN seats a ON a.match = key AND a.seat = 0
                                              CROSS JOIN seats b ON b.match = key AND b.seat = 1
                                 ORDER BY played_at, key)");
    while (row.next()) {
        PlayedMatch match({}, {}, 0, {primaryIds.value(row.getInt64(0)), primaryIds.value(row.getInt64(4))},
                          parseOutcome(row.getText(3), row.getText(7), row.getText(8)));
        match.setHasErasedPlayer(row.getInt(9) != 0);
        const std::array answers = {Tally(row.getInt(1), row.getInt(2)), Tally(row.getInt(5), row.getInt(6))};
        if (const std::optional<EloRanking::RatingChange> change = ranking.addMatch(match, answers))
            changes.insert(row.getInt64(10), *change);
    }
    return ranking;
}

StoreResult<QList<Standing>> RankingRepository::getStandings(const std::optional<QUuid> &classId) const
{
    return m_database.tryRun([&] {
        QList<Standing> result;
        m_database.readSnapshot([&] {
            const PersonIndex people(m_database);
            const auto getMemberIds = [&people](const QUuid &id) {
                QSet<QUuid> memberIds;
                for (const Student &student : people.getStudents(people.getPrimaryKeysInClass(id)))
                    memberIds.insert(student.getId());
                return memberIds;
            };
            Changes changes;
            result = loadRanking(people, changes).getStandings(classId.transform(getMemberIds));
        });
        return result;
    });
}

StoreResult<std::optional<Standing>> RankingRepository::findStanding(const QUuid &playerId) const
{
    return m_database.tryRun([&]() -> std::optional<Standing> {
        const IdentityDecisions identities = PersonIndex(m_database).getIdentities();
        for (const Standing &standing : getOrThrow(getStandings())) {
            if (identities.getPersonId(standing.getPlayerId()) == identities.getPersonId(playerId))
                return standing;
        }
        return std::nullopt;
    });
}

StoreResult<std::optional<EloRanking::RatingChange>> RankingRepository::findRatingChange(const QUuid &matchId) const
{
    return m_database.tryRun([&] {
        Changes changes;
        m_database.readSnapshot([&] { loadRanking(PersonIndex(m_database), changes); });
        const qint64 key = m_database.queryValue("SELECT key FROM matches WHERE id = ?", {matchId}).toLongLong();
        return changes.contains(key) ? std::optional(changes[key]) : std::nullopt;
    });
}

} // namespace duelo
