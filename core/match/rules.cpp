#include "core/match/rules.h"

#include "core/model/random.h"

namespace duelo {

Events Rules::startMatch(Random &random)
{
    if (m_starter)
        return {passTurnTo(*m_starter).copyWithText(tr("This time %1 starts.").arg(getNickname(*m_starter)))};
    const int seat = random.generateInt(0, SeatCount - 1);
    return {Event(Event::Kind::Toss, seat).copyWithText(tr("The coin toss chose %1 to start.").arg(getNickname(seat))),
            passTurnTo(seat)};
}

Events Rules::applyAnswer(bool /*right*/, Random & /*random*/)
{
    return {};
}

Events Rules::applySimultaneousAnswers(const QList<Attempt> & /*attempts*/, Random & /*random*/)
{
    return {};
}

Events Rules::applyAction(const Action & /*action*/, Random & /*random*/)
{
    return {};
}

QString Rules::getRefusalWarning(int requester) const
{
    return tr("If %1 agrees, nobody wins. If not, %2 loses by giving up.")
        .arg(getNickname(getOtherSeat(requester)), getNickname(requester));
}

Events Rules::resolveStopRequest(int requester, bool agreed)
{
    if (agreed)
        return {finishMatch({{Result::Draw, Result::Draw}, EndReason("stopped"), Outcome::Weight::None})};
    return {finishMatch(Outcome::createWin(getOtherSeat(requester), EndReason("forfeit", {requester})))};
}

bool Rules::isStopRecommended(int seat) const
{
    const Combatants allCombatants = getCombatants();
    const Combatant &self = allCombatants[seat];
    const Combatant &other = allCombatants[getOtherSeat(seat)];
    return self.getLife() * other.getMaxLife() <= other.getLife() * self.getMaxLife();
}

QString Rules::getStopHelpText()
{
    return tr("If both agree, nobody wins and the match does not count. If not, whoever asked loses.");
}

Combatant Rules::createCombatant(int seat, int life, int maxLife) const
{
    const Character character = m_contestants.at(seat).getCharacter();
    return {getNickname(seat), character.getName(), character.getId(), life, maxLife};
}

Event Rules::passTurnTo(int seat)
{
    m_turn = seat;
    return {Event::Kind::Turn, seat};
}

Event Rules::finishMatch(const Outcome &outcome)
{
    m_outcome = outcome.copyWithReasonText({getNickname(0), getNickname(1)});
    return {Event::Kind::Finished, Event::NoCombatant};
}

} // namespace duelo
