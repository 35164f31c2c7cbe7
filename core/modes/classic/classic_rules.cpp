#include "core/modes/classic/classic_rules.h"

#include <algorithm>

namespace duelo {
namespace {

Outcome createWinByScore(const QString &cause, int first, int second)
{
    return Outcome::createWin(first > second ? 0 : 1,
                              EndReason(cause, {std::max(first, second), std::min(first, second)}));
}

} // namespace

ClassicRules::ClassicRules(const MatchSetup &setup, std::unique_ptr<RewardPolicy> reward)
    : Rules(setup), m_seats{createSeatState(setup.getContestants()[0]), createSeatState(setup.getContestants()[1])},
      m_rewardPolicy(std::move(reward)), m_length(setup.getLength())
{
}

Mode ClassicRules::createMode()
{
    constexpr int ShortLength = 20;
    constexpr int DefaultLength = 40;
    Mode mode("classic", 1,
              [](const MatchSetup &setup) { return std::make_unique<ClassicRules>(setup, createDefaultReward()); });
    mode.setLengths({ShortLength, DefaultLength, MatchSetup::Unlimited}, DefaultLength);
    mode.setTypicalLength(DefaultLength);
    mode.setConfirmationRequired(true);
    Wording::describeMode(mode);
    return mode;
}

ClassicRules::SeatState ClassicRules::createSeatState(const Contestant &contestant)
{
    return {Player(contestant.getPlayerId(), Nickname(contestant.getNickname())), contestant.getCharacter()};
}

bool ClassicRules::isAnswerDue() const
{
    return m_length == MatchSetup::Unlimited || m_answeredCount < m_length;
}

Events ClassicRules::applyAnswer(bool correct, Random & /*random*/)
{
    const int seat = getTurn();
    SeatState &state = m_seats.at(seat);
    ++m_answeredCount;
    Events events;
    if (correct) {
        const int coins = m_rewardPolicy->computeReward(m_answeredCount);
        state.player.addCoins(coins);
        ++state.correctCount;
        events << getWording().addCaption(Wording::EarnedCoins, {Event::Kind::Coins, seat, coins});
    } else {
        const int lost = state.character.takeDamage(WrongAnswerCost);
        events << getWording().addCaption(Wording::LostLife, {Event::Kind::Damage, seat, lost});
    }
    if (state.character.getLife() == 0)
        return events << finishMatch(Outcome::createWin(getOtherSeat(seat), EndReason("knockout", {seat})));
    if (!isAnswerDue())
        return events << offerConversionOrFinish();
    return correct ? events : events << passTurnTo(getOtherSeat(seat));
}

bool ClassicRules::canConvert(int seat) const
{
    const SeatState &state = m_seats.at(seat);
    return state.player.getCoins() >= ConversionCost && state.character.getLife() < Character::FullLife;
}

Offers ClassicRules::getOffers() const
{
    Offers result;
    for (int seat = 0; seat < SeatCount; ++seat) {
        result << Wording::createConvertOffer(Offer::Role::Side, seat);
        if (!canConvert(seat))
            result.last().disable(getWording().getConvertDisabledReason(seat));
    }
    if (!isAnswerDue())
        result << Wording::createConvertOffer(Offer::Role::Choice, getTurn()) << getWording().createKeepCoinsOffer();
    return result;
}

Events ClassicRules::applyAction(const Action &action, Random & /*random*/)
{
    SeatState &state = m_seats.at(action.getSeat());
    Events events;
    if (action.hasType(Convert)) {
        state.player.spendCoins(ConversionCost);
        const int gained = state.character.restoreLife(ConversionLife);
        events << Event(Event::Kind::Coins, action.getSeat(), -ConversionCost)
               << getWording().addCaption(Wording::Converted, {Event::Kind::Heal, action.getSeat(), gained});
    } else {
        state.hasDeclinedConversion = true;
    }
    return isAnswerDue() ? events : events << offerConversionOrFinish();
}

Events ClassicRules::offerConversionOrFinish()
{
    for (const int seat : {getTurn(), getOtherSeat(getTurn())}) {
        if (!m_seats.at(seat).hasDeclinedConversion && canConvert(seat))
            return seat == getTurn() ? Events() : Events{passTurnTo(seat)};
    }
    return {finishMatch(computeOutcome())};
}

Events ClassicRules::resolveStopRequest(int requesterSeat, bool agreed)
{
    Events events;
    if (!agreed) {
        const int opponent = getOtherSeat(requesterSeat);
        const int lost = m_seats.at(requesterSeat).character.takeDamage(RefusalCost);
        const int gained = m_seats.at(opponent).character.restoreLife(lost);
        events << Event(Event::Kind::Transfer, opponent, lost, requesterSeat)
                      .copyWithText(getWording().formatRefusal(requesterSeat, lost, gained))
               << Event(Event::Kind::Damage, requesterSeat, lost) << Event(Event::Kind::Heal, opponent, gained);
    }
    return events << finishMatch(computeOutcome());
}

Outcome ClassicRules::computeOutcome() const
{
    const SeatState &first = m_seats[0];
    const SeatState &second = m_seats[1];
    if (first.character.getLife() != second.character.getLife())
        return createWinByScore("life", first.character.getLife(), second.character.getLife());
    if (first.player.getCoins() != second.player.getCoins())
        return createWinByScore("coins", first.player.getCoins(), second.player.getCoins());
    if (first.correctCount != second.correctCount)
        return createWinByScore("right-answers", first.correctCount, second.correctCount);
    return {{Result::Draw, Result::Draw}, EndReason("level")};
}

std::optional<Action> ClassicRules::recommendAction(int seat) const
{
    return canConvert(seat) ? std::optional(Action(Convert, seat)) : std::nullopt;
}

bool ClassicRules::isStopRecommended(int seat) const
{
    return m_answeredCount == 0 || computeOutcome().getWinner() == seat;
}

Combatants ClassicRules::getCombatants() const
{
    Combatants result;
    for (int seat = 0; seat < SeatCount; ++seat) {
        const SeatState &state = m_seats.at(seat);
        result.append(createCombatant(seat, state.character.getLife(), Character::FullLife));
        result.last().setLifeText(Wording::formatLife(state.character.getLife()));
        result.last().setCoins(state.player.getCoins());
    }
    return result;
}

} // namespace duelo
