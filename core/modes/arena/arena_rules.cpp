#include "core/modes/arena/arena_rules.h"

namespace duelo {

ArenaRules::ArenaRules(const MatchSetup &setup)
    : Rules(setup), m_initialDuel(createFighter(setup.getContestants()[0]), createFighter(setup.getContestants()[1])),
      m_duel(m_initialDuel)
{
}

Mode ArenaRules::createMode()
{
    Mode mode("arena", 1, [](const MatchSetup &setup) { return std::make_unique<ArenaRules>(setup); });
    mode.setTypicalLength(20);
    Wording::describeMode(mode);
    return mode;
}

Fighter ArenaRules::createFighter(const Contestant &contestant)
{
    return {contestant.getNickname(), contestant.getCharacter().getProfession()};
}

Events ArenaRules::startMatch(Random &random)
{
    return startDuel(random);
}

Events ArenaRules::startDuel(Random &random)
{
    m_duel = m_initialDuel;
    m_answers.clear();
    m_duel.start(random);
    const int starterSeat = m_duel.getStarter();
    return {getWording().addCaption(Wording::WonSpeedRoll,
                                    {Event::Kind::Notice, starterSeat, m_duel.getSpeedRolls().at(starterSeat)}),
            passTurnTo(starterSeat)};
}

Events ArenaRules::applyAnswer(bool correct, Random &random)
{
    const int seat = getTurn();
    const int opponent = getOtherSeat(seat);
    m_answers.append(correct);
    if (!correct) {
        m_duel.skipTurn();
        return {getWording().addCaption(Wording::SkippedTurn, {Event::Kind::Notice, seat}), passTurnTo(opponent)};
    }
    const AttackResult result = m_duel.performAttack(random);
    const Event hit =
        result.getDamage() == 0
            ? getWording().addCaption(Wording::Parried, {Event::Kind::Parry, opponent, 0, seat})
            : getWording().addCaption(Wording::Attacked, {Event::Kind::Damage, opponent, result.getLifeLost(), seat});
    return m_duel.getWinner() ? Events{hit} + finishDuel(seat) : Events{hit, passTurnTo(opponent)};
}

Events ArenaRules::finishDuel(int winner)
{
    const int winCount = ++m_duelsWon.at(winner);
    const Event notice(Event::Kind::Notice, winner, winCount);
    if (winCount == ArenaDetail::DuelsToWin) {
        const EndReason ending("duels", {winCount, m_duelsWon.at(getOtherSeat(winner))});
        return {getWording().addCaption(Wording::WonMatch, notice), finishMatch(Outcome::createWin(winner, ending))};
    }
    return {getWording().addCaption(Wording::WonDuel, notice)};
}

std::optional<Action> ArenaRules::recommendAction(int seat) const
{
    return !isAnswerDue() && seat == getTurn() ? std::optional(Action(NextDuel, seat)) : std::nullopt;
}

Events ArenaRules::applyAction(const Action & /*action*/, Random &random)
{
    Events events;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (const int missingLife = m_initialDuel.getFighter(seat).getLife() - m_duel.getFighter(seat).getLife();
            missingLife > 0)
            events << Event(Event::Kind::Heal, seat, missingLife);
    }
    ++m_duelNumber;
    return events << startDuel(random);
}

bool ArenaRules::isStopRecommended(int seat) const
{
    const int lead = m_duelsWon.at(seat) - m_duelsWon.at(getOtherSeat(seat));
    return lead == 0 ? Rules::isStopRecommended(seat) : lead < 0;
}

Combatants ArenaRules::getCombatants() const
{
    Combatants result;
    for (int seat = 0; seat < SeatCount; ++seat)
        result.append(
            createCombatant(seat, m_duel.getFighter(seat).getLife(), m_duel.getFighter(seat).getStats().getLife()));
    return result;
}

std::shared_ptr<const ModeDetail> ArenaRules::createDetail() const
{
    std::optional<int> lastRoll;
    if (m_answers.endsWith(true))
        lastRoll = m_duel.getAttacks().last().getDamage();
    return std::make_shared<ArenaDetail>(m_duel, m_duelsWon, getWording().formatLog(), lastRoll);
}

} // namespace duelo
