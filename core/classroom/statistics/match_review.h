#pragma once

#include "core/classroom/statistics/scorecard.h"
#include "core/match/match.h"

namespace duelo {

/** The data of the review screen: each question with its response, key and explanation, and accuracy by topic. */
class MatchReview {
public:
    /** From stored answers; see MatchHistoryRepository::findReview(). */
    MatchReview(Contestants contestants, QList<Attempt> attempts, std::optional<Outcome> outcome)
        : m_contestants(std::move(contestants)), m_attempts(std::move(attempts)), m_outcome(std::move(outcome))
    {
    }

    /** From a match in memory. */
    explicit MatchReview(const Match &match)
        : MatchReview(match.getSetup().getContestants(), match.getAttempts(), match.getOutcome())
    {
        copyLifeHistory(match);
    }

    /** From a practice session, which has only seat 0 and no outcome. */
    MatchReview(const Contestant &player, const QList<Attempt> &attempts)
        : m_contestants{player, player}, m_attempts(attempts), m_seatCount(1)
    {
    }

    /** 1 for a practice, else 2. */
    int getSeatCount() const { return m_seatCount; }

    /** The contestant in `seat`. */
    const Contestant &getContestant(int seat) const { return m_contestants.at(seat); }

    /** How the match ended and why; nothing if it is unfinished. */
    const std::optional<Outcome> &getOutcome() const { return m_outcome; }

    /** Every answer, in the order of play. */
    const QList<Attempt> &getAttempts() const { return m_attempts; }

    /** The topics of either player's questions, in alphabetical order. */
    QStringList getTopics() const { return buildScorecard({0, 1}).getTopics(); }

    /** One seat's accuracy, by topic and overall. */
    Scorecard getScorecard(int seat) const { return buildScorecard({seat}); }

    /** A seat's longest run of right answers. */
    int getBestStreak(int seat) const;

    /** The topic with the most wrong answers of `seat`; empty if it has none. */
    QString getWeakestTopic(int seat) const;

    /** As Match::getLifeHistory(); empty if it is not known. */
    const QList<int> &getLifeHistory(int seat) const { return m_lifeHistories.at(seat); }

    /** Copies the life history of both seats from `match`. */
    void copyLifeHistory(const Match &match) { m_lifeHistories = {match.getLifeHistory(0), match.getLifeHistory(1)}; }

private:
    Scorecard buildScorecard(const QList<int> &seats) const
    {
        Scorecard card;
        for (const Attempt &attempt : m_attempts) {
            if (seats.contains(attempt.getSeat()))
                card.add(attempt.getQuestion().getTopic(), Tally::fromAnswer(attempt.isRight()));
        }
        return card;
    }

    Contestants m_contestants;
    QList<Attempt> m_attempts;
    std::optional<Outcome> m_outcome;
    int m_seatCount = SeatCount;
    std::array<QList<int>, SeatCount> m_lifeHistories;
};

} // namespace duelo
