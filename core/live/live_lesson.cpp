#include "core/live/live_lesson.h"

#include "core/live/live_action_error.h"
#include "core/model/player/roster.h"
#include "core/model/random.h"

namespace duelo {

void LiveLesson::playAction(const LiveAction &action)
{
    using enum LiveAction::Type;
    if (m_phase == Phase::Ended && !QList{MoveVotes, DiscardVotes, AddMember, RemoveMember}.contains(action.getType()))
        throw LiveActionError(LiveActionError::Reason::Ended, tr("The class is over."));
    switch (action.getType()) {
    case Join:
        joinSeat(Nickname(action.getName()), action.getPlayerId());
        break;
    case AddTeam:
        m_audience.addTeam();
        break;
    case Vote:
        applyVote(action.getSeat(), action.getCode());
        break;
    case Release:
        m_audience.releaseSeat(action.getSeat());
        break;
    case Rename:
        m_audience.renameSeat(action.getSeat(), Nickname(action.getName()));
        break;
    case Remove:
        m_audience.removeSeat(action.getSeat());
        if (m_round && m_phase != Phase::Revealed)
            m_round->removeVotes(action.getSeat());
        break;
    case DisallowJoin:
    case AllowJoin:
        m_audience.setJoinAllowed(action.getType() == AllowJoin);
        break;
    case Next:
        advancePhase();
        break;
    case VoteAgain:
        requireAllowed(m_phase == Phase::Closed && m_round->getBallots().size() == 1);
        m_round->openSecondVote();
        m_phase = Phase::Voting;
        break;
    case Void:
        requireAllowed(m_round.has_value());
        openNextQuestion();
        break;
    case End:
        completeRound();
        m_phase = Phase::Ended;
        break;
    case Assign:
        m_audience.assignSeat(action.getSeat(), Nickname(action.getName()), action.getPlayerId());
        break;
    case MoveVotes:
        // A seat that can still vote keeps its player, for the votes to come.
        if (m_phase != Phase::Ended && m_audience.isPresent(action.getSeat()))
            moveVotes(action.getSeat(), action.getPlayerId(), 0);
        else
            m_audience.setPlayerId(action.getSeat(), action.getPlayerId());
        break;
    case DiscardVotes:
        for (LiveRound *round : findVotedRounds(action.getSeat(), 0))
            round->removeVotes(action.getSeat());
        break;
    case Disown:
        disownSeat(action.getSeat());
        break;
    case AddMember:
    case RemoveMember:
        m_audience.setMember(action.getSeat(), action.getPlayerId(), action.getType() == AddMember);
        break;
    }
    m_actions.append(action);
}

void LiveLesson::requireAllowed(bool allowed)
{
    if (!allowed)
        throw InvalidValue(tr("That cannot be done at this point of the class."));
}

void LiveLesson::applyVote(int seat, const ResponseCode &code)
{
    m_audience.requirePresent(seat);
    if (m_phase != Phase::Voting)
        throw LiveActionError(LiveActionError::Reason::VoteClosed, tr("The vote is closed."));
    const Response response = m_round->getQuestion().getKind().deserialize(code);
    if (!response.isEmpty() && !m_round->getQuestion().isValidResponse(response))
        throw InvalidValue(tr("Choose one of the alternatives."));
    if (!m_audience.getSeats()[seat].isTeam() && m_round->getLatestBallot().getCastCount(seat) > Ballot::MaxChanges)
        throw LiveActionError(LiveActionError::Reason::TooManyChanges,
                              tr("You have changed this answer too many times. The last one stands."));
    m_round->getLatestBallot().castVote(seat, response);
}

void LiveLesson::joinSeat(const Nickname &name, const QUuid &playerId)
{
    m_audience.addStudent(name, playerId);
    const int seat = m_audience.findSeat(name, playerId);
    m_claimIndexes[seat] = m_round && !m_round->hasVotes(seat) ? m_askedCount - 1 : m_askedCount;
}

int LiveLesson::countVotes(int seat) const
{
    const auto hasVotes = [seat](const LiveRound &round) { return round.hasVotes(seat); };
    return static_cast<int>(std::ranges::count_if(m_completedRounds, hasVotes)) +
           (m_round && hasVotes(*m_round) ? 1 : 0);
}

/** The completed and current rounds in which `seat` voted, from the setup's question at `firstIndex` on. */
QList<LiveRound *> LiveLesson::findVotedRounds(int seat, int firstIndex)
{
    QList<LiveRound *> rounds;
    for (qsizetype index = 0; index < m_completedRounds.size(); ++index) {
        if (m_completedIndexes[index] >= firstIndex && m_completedRounds[index].hasVotes(seat))
            rounds.append(&m_completedRounds[index]);
    }
    if (m_round && m_askedCount > firstIndex && m_round->hasVotes(seat))
        rounds.append(&*m_round);
    return rounds;
}

/** The votes go to a new, absent seat on the same side, so that they stay separate from the player's own. */
void LiveLesson::moveVotes(int seat, const QUuid &playerId, int firstIndex)
{
    m_audience.requireStudent(seat);
    const QList<LiveRound *> rounds = findVotedRounds(seat, firstIndex);
    if (rounds.isEmpty())
        return;
    const int targetSeat = m_audience.addAbsentCopy(seat, playerId);
    for (LiveRound *round : rounds)
        round->moveVotes(seat, targetSeat);
}

/** The votes of the seat's earlier devices stay with its name. A vote that is still open can be cast again. */
void LiveLesson::disownSeat(int seat)
{
    m_audience.requirePresent(seat);
    m_audience.requireStudent(seat);
    if (m_audience.getSeats().size() >= Audience::MaxTotalSeats)
        throw LiveActionError(LiveActionError::Reason::TooManySeats, tr("Ask the teacher to change your name."));
    const int claimIndex = m_claimIndexes.value(seat);
    if (m_phase == Phase::Voting && m_askedCount > claimIndex)
        m_round->getLatestBallot().castVote(seat, {});
    moveVotes(seat, {}, claimIndex);
    if (countVotes(seat) > 0)
        m_audience.releaseSeat(seat);
    else
        m_audience.removeSeat(seat);
}

void LiveLesson::advancePhase()
{
    if (m_phase == Phase::Voting) {
        m_phase = Phase::Closed;
    } else if (m_phase == Phase::Closed) {
        m_phase = Phase::Revealed;
    } else {
        completeRound();
        openNextQuestion();
    }
}

/** Applies the damage and records the round only if it was revealed. */
void LiveLesson::completeRound()
{
    if (m_phase == Phase::Revealed) {
        for (int side = 0; side < SeatCount; ++side)
            m_lifeLost.at(side) += m_round->computeDamage(1 - side, m_audience);
        m_completedRounds.append(*m_round);
        m_completedIndexes.append(m_askedCount - 1);
    }
    m_round.reset();
}

void LiveLesson::openNextQuestion()
{
    const qsizetype remainingCount = m_setup.getQuestions().size() - m_askedCount;
    m_round.reset();
    m_phase = remainingCount > 0 ? Phase::Voting : Phase::Ended;
    if (remainingCount > 0)
        m_round.emplace(getShownQuestion(m_askedCount++), remainingCount == 1 ? 2 : 1);
}

Question LiveLesson::getShownQuestion(int index) const
{
    Random random(m_setup.getSeed() + index);
    return m_setup.getQuestions().at(index).copyWithoutLetters().copyShuffled(random);
}

Combatants LiveLesson::getSides() const
{
    const int maxLife = 100 * static_cast<int>(m_setup.getQuestions().size() + 1);
    Combatants sides;
    for (int side = 0; side < SeatCount; ++side) {
        const Character character = Roster::getById(m_setup.getCharacters().at(side));
        const int damage = m_phase == Phase::Revealed ? m_round->computeDamage(1 - side, m_audience) : 0;
        sides.append({character.getName(), {}, character.getId(), maxLife - m_lifeLost.at(side) - damage, maxLife});
    }
    return sides;
}

} // namespace duelo
