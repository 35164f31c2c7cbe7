#pragma once

#include "core/classroom/statistics/match_review.h"
#include "core/classroom/statistics/match_summary.h"
#include "core/match/match_terms.h"
#include "core/storage/sql/store_error.h"

namespace duelo {

class Database;

/** Reads stored matches without replaying them, so that a change of rules does not affect the history. */
class MatchHistoryRepository {
    Q_DECLARE_TR_FUNCTIONS(MatchHistoryRepository)

public:
    /** `database` must outlive it. */
    explicit MatchHistoryRepository(Database &database) : m_database(database) {}

    /** The number of matches of the player or class `playerId`; of everyone if it is null. */
    StoreResult<int> countMatches(const QUuid &playerId = {}) const;

    /**
     * Up to `size` matches from offset `first`, the most recently started first. `playerId` filters as in
     * countMatches().
     */
    StoreResult<QList<MatchSummary>> getPage(int first, int size, const QUuid &playerId = {}) const;

    /** The summary of a match; nothing if it is not stored. */
    StoreResult<std::optional<MatchSummary>> find(const QUuid &matchId) const;

    /** The answers of a match in order, each with its question as displayed. Those of an erased player are missing. */
    StoreResult<QList<Attempt>> getAttempts(const QUuid &matchId) const;

    /** The review of a match; nothing if it is not stored. The life history is empty unless the match replays. */
    StoreResult<std::optional<MatchReview>> findReview(const QUuid &matchId) const;

    /** The id of the character that the player last used or, if there is none, one derived from `playerId`. */
    StoreResult<QString> getCharacterId(const QUuid &playerId) const;

    /** The terms that a match was dealt with; nothing if it is not stored. */
    StoreResult<std::optional<MatchTerms>> findTerms(const QUuid &matchId) const;

    /** Whether `contestant` had a seat in a match of `modeId`. Here and below, a guest is identified by nickname. */
    StoreResult<bool> hasPlayed(const Contestant &contestant, const QString &modeId) const;

    /** How many of their finished matches against each other each contestant won outright, in either seat. */
    StoreResult<std::array<int, SeatCount>> countSeriesWins(const Contestants &contestants) const;

    /** The ids of the questions in either contestant's matches or practice. The computer contributes none. */
    StoreResult<QSet<QUuid>> getSeenQuestionIds(const Contestants &contestants) const;

private:
    QString buildSeatsQuery(const Contestant &contestant, QVariantList &values) const;
    QList<MatchSummary> selectSummaries(const QString &clauses, const QVariantList &values) const;

    Database &m_database;
};

} // namespace duelo
