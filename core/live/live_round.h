#pragma once

#include "core/live/audience.h"
#include "core/live/ballot.h"

namespace duelo {

/** One question of a live lesson, with its first vote and, after a discussion, its second. */
class LiveRound {
public:
    /** `question` is in its displayed form. `weight` is 1, or 2 for a question that counts double. */
    LiveRound(Question question, int weight) : m_question(std::move(question)), m_weight(weight) {}

    /** The question, including its key and explanation. */
    const Question &getQuestion() const { return m_question; }

    /** The damage multiplier. */
    int getWeight() const { return m_weight; }

    /** The first ballot, and the second if there is one. */
    const QList<Ballot> &getBallots() const { return m_ballots; }

    /** The open or most recently closed ballot. */
    Ballot &getLatestBallot() { return m_ballots.last(); }

    /** Opens the second vote. */
    void openSecondVote() { m_ballots.append(Ballot()); }

    /** Removes the responses of `seat` from every ballot. */
    void removeVotes(int seat);

    /** Whether `seat` has a response in any ballot. */
    bool hasVotes(int seat) const;

    /** Gives the responses of `seat` in every ballot to `targetSeat`. */
    void moveVotes(int seat, int targetSeat);

    /** Each seat's second response, or its first if it gave no second. */
    Ballot getEffectiveBallot() const;

    /** The tally of the effective responses of `side`. */
    Tally computeSideTally(int side, const Audience &audience) const;

    /** The damage that `side` deals: its percentage of right responses times the weight, independent of its size. */
    int computeDamage(int side, const Audience &audience) const
    {
        return computeSideTally(side, audience).getPercent() * m_weight;
    }

    /** Whether there was only one vote and 30 to 70% of it was right, the useful range for peer instruction. */
    bool isDiscussionSuggested() const;

private:
    Question m_question;
    int m_weight;
    QList<Ballot> m_ballots = {Ballot()};
};

} // namespace duelo
