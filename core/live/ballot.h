#pragma once

#include "core/model/question/question.h"
#include "core/model/tally.h"

#include <QMap>

namespace duelo {

/** One vote on one question: each seat's response. */
class Ballot {

public:
    static constexpr int MaxChanges = 20; ///< Per student; bounded because each change is stored.

    /** Sets the response of `seat`, or withdraws it if `response` is empty. */
    void castVote(int seat, const Response &response);

    /** The number of castVote() calls for `seat`. */
    int getCastCount(int seat) const { return m_castCounts.value(seat); }

    /** The responses, keyed by seat. */
    const QMap<int, Response> &getResponses() const { return m_responses; }

    /** How many seats have answered. */
    int getVoteCount() const { return static_cast<int>(m_responses.size()); }

    /** The number of votes for each alternative of `question`. */
    QList<int> countByAlternative(const Question &question) const;

    /** The right and total responses. */
    Tally computeTally(const Question &question) const;

    /** The number of responses equal to `response`. */
    int countVotesFor(const Response &response) const { return static_cast<int>(m_responses.keys(response).size()); }

    /** The most frequent wrong response, the lowest code on a tie; empty if there is none. */
    Response findMostCommonMistake(const Question &question) const;

private:
    QMap<int, Response> m_responses;
    QMap<int, int> m_castCounts;
};

} // namespace duelo
