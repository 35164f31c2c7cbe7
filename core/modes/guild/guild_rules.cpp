#include "core/modes/guild/guild_rules.h"

#include "core/modes/guild/guild_detail.h"

namespace duelo {

GuildRules::GuildRules(const MatchSetup &setup)
    : Rules(setup), m_field(setup.getContestants()[0].getCharacter().getProfession(),
                            setup.getContestants()[1].getCharacter().getProfession())
{
}

Events GuildRules::applyAnswer(bool correct, Random & /*random*/)
{
    m_isMovePending = correct;
    if (correct)
        return {};
    const int seat = getTurn();
    const int lost = m_field.applySerpentAttack(seat);
    return {
        getWording().addCaption(Wording::SerpentAttacked, {Event::Kind::Damage, seat, lost, GuildField::SerpentIndex}),
        endTurn()};
}

Offers GuildRules::getOffers() const
{
    Offers result = {getWording().createFactionOffer(0), getWording().createFactionOffer(1)};
    if (!m_isMovePending)
        return result;
    const int partnerSeat = getOtherSeat(getTurn());
    result << getWording().createMoveOffer(GuildField::SerpentIndex);
    if (!m_field.getTree().isDestroyed())
        result << getWording().createMoveOffer(GuildField::TreeIndex);
    return result << getWording().createHealOffer(getTurn())
                  << (m_field.areAllies() ? getWording().createHealOffer(partnerSeat)
                                          : getWording().createMoveOffer(partnerSeat));
}

Events GuildRules::applyAction(const Action &action, Random & /*random*/)
{
    const int seat = action.getSeat();
    if (action.hasType(Leave) || action.hasType(Rejoin))
        return changeFaction(seat, action.hasType(Rejoin));
    Events events = applyMove(action);
    m_isMovePending = false;
    m_field.addLevels(seat, 1);
    if (action.hasType(Attack) && action.getOption() == GuildField::TreeIndex && m_field.getTree().isDestroyed())
        events << grantTreeLevels();
    events << getWording().addCaption(Wording::LevelGained,
                                      {Event::Kind::Notice, seat, m_field.getHero(seat).getLevel()});
    return events << endTurn();
}

Events GuildRules::changeFaction(int seat, bool isJoining)
{
    m_field.setInGuild(seat, isJoining);
    m_factionCooldownEnds.at(seat) = m_questionIndex + FactionCooldown;
    return {
        getWording().addCaption(isJoining ? Wording::RejoinedGuild : Wording::LeftGuild, {Event::Kind::Notice, seat})};
}

Events GuildRules::applyMove(const Action &action)
{
    const int seat = action.getSeat();
    const int targetIndex = action.getOption();
    if (action.hasType(Attack))
        return {getWording().addCaption(Wording::HeroAttacked,
                                        {Event::Kind::Damage, targetIndex, m_field.attack(seat, targetIndex), seat})};
    if (action.hasType(Heal))
        return {getWording().addCaption(Wording::Healed,
                                        {Event::Kind::Heal, targetIndex, m_field.heal(seat, targetIndex), seat})};
    const int startPosition = m_field.getHero(seat).getPosition();
    m_field.advance(seat, targetIndex);
    const int metres = std::abs(m_field.getHero(seat).getPosition() - startPosition);
    return {getWording().addCaption(Wording::Advanced, {Event::Kind::Notice, seat, metres})};
}

Events GuildRules::grantTreeLevels()
{
    m_field.addLevels(getTurn(), GuildField::TreeLevelReward);
    if (m_field.areAllies())
        m_field.addLevels(getOtherSeat(getTurn()), GuildField::TreeLevelReward);
    const Event treeDestroyed(Event::Kind::Notice, GuildField::TreeIndex, GuildField::TreeLevelReward);
    return {getWording().addCaption(m_field.areAllies() ? Wording::BothRewarded : Wording::OneRewarded, treeDestroyed)};
}

Event GuildRules::endTurn()
{
    if (const std::optional<Outcome> outcome = computeOutcome())
        return finishMatch(*outcome);
    ++m_questionIndex;
    m_field.increaseSerpentStrength();
    return passTurnTo(getOtherSeat(getTurn()));
}

std::optional<Outcome> GuildRules::computeOutcome() const
{
    constexpr auto Uncounted = Outcome::Weight::None;
    constexpr std::array BothLose{Result::Loss, Result::Loss};
    if (!m_field.getSerpent().isAlive()) {
        const int partnerSeat = getOtherSeat(getTurn());
        if (m_field.isInGuild(partnerSeat))
            return Outcome({Result::Win, Result::Win}, EndReason("serpent-slain"), Uncounted);
        return Outcome::createWin(getTurn(), EndReason("serpent-slain", {partnerSeat}), Uncounted);
    }
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (m_field.getHero(seat).isAlive())
            continue;
        if (m_field.areAllies())
            return Outcome(BothLose, EndReason("ally-fell", {seat}), Uncounted);
        return Outcome::createWin(getOtherSeat(seat), EndReason("rival-fell", {seat}), Uncounted);
    }
    if (m_questionIndex + 1 == MaxQuestions)
        return Outcome(BothLose, EndReason("serpent-escaped", {m_field.getSerpent().getHealth()}), Uncounted);
    return std::nullopt;
}

Events GuildRules::resolveStopRequest(int requesterSeat, bool agreed)
{
    if (agreed)
        return Rules::resolveStopRequest(requesterSeat, agreed);
    std::array results{Result::Loss, Result::Loss};
    results.at(getOtherSeat(requesterSeat)) = m_field.areAllies() ? Result::Draw : Result::Win;
    return {finishMatch({results, EndReason("forfeit", {requesterSeat}), Outcome::Weight::None})};
}

Mode GuildRules::createMode()
{
    Mode mode("guild", 1, [](const MatchSetup &setup) { return std::make_unique<GuildRules>(setup); });
    mode.setCooperative(true);
    mode.setTypicalLength(20);
    Wording::describeMode(mode);
    return mode;
}

Action GuildRules::createMoveAgainst(int targetIndex) const
{
    return {m_field.getHero(getTurn()).isInRange(m_field.getTarget(targetIndex)) ? Attack : Advance, getTurn(),
            targetIndex};
}

std::optional<Action> GuildRules::recommendAction(int seat) const
{
    if (!m_isMovePending || seat != getTurn())
        return std::nullopt;
    for (const int targetIndex : {GuildField::SerpentIndex, getOtherSeat(seat)}) {
        const Action action = createMoveAgainst(targetIndex);
        if (action.hasType(Attack) &&
            m_field.computeDamage(seat, targetIndex) >= m_field.getTarget(targetIndex).getHealth())
            return action;
    }
    // The other seat answers next, so the serpent can attack it first.
    for (const int recipientSeat : {getOtherSeat(seat), seat}) {
        if (m_field.getHero(recipientSeat).getHealth() <= m_field.computeSerpentDamage(recipientSeat) &&
            canHeal(recipientSeat))
            return Action(Heal, seat, recipientSeat);
    }
    // The tree's levels repay the moves spent on it only while the serpent has over 3/4 of its health.
    const bool prefersTree =
        !m_field.getTree().isDestroyed() && m_field.getSerpent().getHealth() * 4 > Adventurer::FullHealth * 3;
    return createMoveAgainst(prefersTree ? GuildField::TreeIndex : GuildField::SerpentIndex);
}

bool GuildRules::isStopRecommended(int seat) const
{
    return m_field.areAllies() || Rules::isStopRecommended(seat);
}

std::shared_ptr<const ModeDetail> GuildRules::createDetail() const
{
    return std::make_shared<GuildDetail>(m_field);
}

Combatants GuildRules::getCombatants() const
{
    Combatants result;
    for (int seat = 0; seat < SeatCount; ++seat)
        result.append(createCombatant(seat, m_field.getHero(seat).getHealth(), Adventurer::FullHealth));
    result.append({Wording::getTargetTitle(GuildField::SerpentIndex),
                   {},
                   "boitata",
                   m_field.getSerpent().getHealth(),
                   Adventurer::FullHealth});
    result.append({Wording::getTargetTitle(GuildField::TreeIndex),
                   {},
                   "tree",
                   m_field.getTree().getHealth(),
                   GuildField::TreeHealth});
    return result;
}

} // namespace duelo
