#pragma once

#include "core/classroom/statistics/win_record.h"
#include "core/model/tally.h"

#include <QUuid>

namespace duelo {

/** One player's line in the ranking. */
class Standing {
public:
    static constexpr int InitialRating = 1000; ///< Everyone's Elo before the first match.
    static constexpr int KFactor = 32;         ///< Elo's K: the most that one match moves a rating.

    /** A player who has not played yet. */
    Standing(const QUuid &playerId, QString nickname) : m_playerId(playerId), m_nickname(std::move(nickname)) {}

    /** The id of the player. */
    QUuid getPlayerId() const { return m_playerId; }

    /** The current nickname. */
    const QString &getNickname() const { return m_nickname; }

    /** The rank from 1, shared by equal ratings; 0 for a player with no rated match. */
    int getRank() const { return m_rank; }

    /** Sets getRank(). */
    void setRank(int rank) { m_rank = rank; }

    /** The Elo rating, rounded. */
    int getRating() const { return qRound(m_rating); }

    /** The wins, draws and losses in rated matches. */
    const WinRecord &getRecord() const { return m_record; }

    /** The player's answers in all matches, rated or not. */
    Tally getAnswers() const { return m_answers; }

    /** Counts the answers of one more match. */
    void addAnswers(Tally answers) { m_answers += answers; }

    /** Applies the Elo update for a match with `result` for this player. `opponent` gets the opposite change. */
    void applyResult(Result result, Standing &opponent);

private:
    QUuid m_playerId;
    QString m_nickname;
    int m_rank = 0;
    double m_rating = InitialRating;
    WinRecord m_record;
    Tally m_answers;
};

} // namespace duelo
