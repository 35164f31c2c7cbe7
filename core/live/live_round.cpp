#include "core/live/live_round.h"

namespace duelo {

void LiveRound::removeVotes(int seat)
{
    for (Ballot &ballot : m_ballots)
        ballot.castVote(seat, {});
}

bool LiveRound::hasVotes(int seat) const
{
    return std::ranges::any_of(m_ballots,
                               [seat](const Ballot &ballot) { return ballot.getResponses().contains(seat); });
}

void LiveRound::moveVotes(int seat, int targetSeat)
{
    for (Ballot &ballot : m_ballots)
        ballot.castVote(targetSeat, ballot.getResponses().value(seat));
    removeVotes(seat);
}

Ballot LiveRound::getEffectiveBallot() const
{
    Ballot effective = m_ballots.first();
    for (const auto &[seat, response] : m_ballots.last().getResponses().asKeyValueRange())
        effective.castVote(seat, response);
    return effective;
}

Tally LiveRound::computeSideTally(int side, const Audience &audience) const
{
    Tally tally;
    const Ballot ballot = getEffectiveBallot();
    for (const auto &[seat, response] : ballot.getResponses().asKeyValueRange()) {
        if (audience.getSeats()[seat].getSide() == side)
            tally.addAnswer(m_question.isRight(response));
    }
    return tally;
}

bool LiveRound::isDiscussionSuggested() const
{
    const Tally first = m_ballots.first().computeTally(m_question);
    return m_ballots.size() == 1 && first.getPercent() >= 30 && first.getPercent() <= 70;
}

} // namespace duelo
