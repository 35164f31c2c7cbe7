#include "core/modes/ninja/ninja_rules.h"

namespace duelo {

NinjaRules::NinjaRules(const MatchSetup &setup) : Rules(setup)
{
    for (int seat = 0; seat < SeatCount; ++seat)
        m_seats.at(seat).accuracy = setup.getContestants().at(seat).getAccuracy();
}

Mode NinjaRules::createMode()
{
    Mode mode("ninja", 1, [](const MatchSetup &setup) { return std::make_unique<NinjaRules>(setup); });
    mode.setTypicalLength(Length);
    Wording::describeMode(mode);
    return mode;
}

Jutsu NinjaRules::getJutsu(int jutsuIndex)
{
    // At an accuracy of 2/3, all three have the same expected gain over the opponent.
    static const std::array<Jutsu, JutsuCount> table = {Jutsu(5, 10), Jutsu(3, 7), Jutsu(1, 4)};
    return table.at(jutsuIndex);
}

Events NinjaRules::startMatch(Random &random)
{
    Events events = Rules::startMatch(random);
    m_firstSeat = getTurn();
    return events << getWording().addCaption(Wording::GoesFirst, {Event::Kind::Notice, m_firstSeat});
}

bool NinjaRules::isAnswerDue() const
{
    return m_seats[0].ninja && m_seats[1].ninja;
}

Offers NinjaRules::getOffers() const
{
    Offers result;
    for (int jutsuIndex = 0; jutsuIndex < JutsuCount && !isAnswerDue(); ++jutsuIndex)
        result << getWording().createJutsuOffer(jutsuIndex);
    return result;
}

Events NinjaRules::applyAction(const Action &action, Random & /*random*/)
{
    const int seat = action.getSeat();
    SeatState &state = m_seats.at(seat);
    state.jutsuIndex = action.getOption();
    state.ninja.emplace(getNickname(seat), getJutsu(state.jutsuIndex));
    return {getWording().addCaption(Wording::PickedJutsu, {Event::Kind::Notice, seat}), passTurnTo(getOtherSeat(seat))};
}

Events NinjaRules::applyAnswer(bool correct, Random & /*random*/)
{
    const int seat = getTurn();
    const int opponent = getOtherSeat(seat);
    SeatState &state = m_seats.at(seat);
    const Jutsu usedJutsu = state.ninja->getJutsu();
    state.hits.append(correct);
    Events events;
    if (correct) {
        state.ninja->attack(*m_seats.at(opponent).ninja);
        events << getWording().addCaption(Wording::Attacked,
                                          {Event::Kind::Damage, opponent, usedJutsu.getDamage(), seat});
    } else {
        state.ninja->missAttack();
        events << getWording().addCaption(Wording::Dodged, {Event::Kind::Parry, opponent, 0, seat});
    }
    events << getWording().addCaption(Wording::PaidCost, {Event::Kind::Damage, seat, usedJutsu.getCost()});
    return events << (getAttackCount() == Length ? finishMatch(computeOutcome()) : passTurnTo(opponent));
}

int NinjaRules::getAttackCount() const
{
    return static_cast<int>(m_seats[0].hits.size() + m_seats[1].hits.size());
}

std::optional<Outcome> NinjaRules::findItachiOutcome() const
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (Ninja::isItachi(getNickname(seat)))
            return Outcome::createWin(seat, EndReason("itachi"), Outcome::Weight::None);
    }
    return std::nullopt;
}

Outcome NinjaRules::computeOutcome() const
{
    if (const std::optional<Outcome> itachiWin = findItachiOutcome())
        return *itachiWin;
    const Ninja &first = *m_seats.at(m_firstSeat).ninja;
    const Ninja &second = *m_seats.at(getOtherSeat(m_firstSeat)).ninja;
    const int winner = isFirstNinjaWinner(first, second) ? m_firstSeat : getOtherSeat(m_firstSeat);
    const int maxChakra = std::max(first.getChakra(), second.getChakra());
    const int minChakra = std::min(first.getChakra(), second.getChakra());
    if (maxChakra == minChakra)
        return Outcome::createWin(winner, EndReason("first-ninja", {maxChakra}), Outcome::Weight::AsDraw);
    return Outcome::createWin(winner, EndReason("chakra", {maxChakra, minChakra}));
}

Events NinjaRules::resolveStopRequest(int requesterSeat, bool agreed)
{
    const std::optional<Outcome> itachiWin = findItachiOutcome();
    return itachiWin ? Events{finishMatch(*itachiWin)} : Rules::resolveStopRequest(requesterSeat, agreed);
}

std::optional<Action> NinjaRules::recommendAction(int seat) const
{
    if (isAnswerDue() || seat != getTurn())
        return std::nullopt;
    // Near an accuracy of 2/3 the jutsus have similar expected gains, so index 1 is used, as for 0 (unknown).
    constexpr int HighAccuracy = 75;
    constexpr int LowAccuracy = 60;
    const int accuracy = m_seats.at(seat).accuracy;
    if (accuracy > HighAccuracy)
        return Action(PickJutsu, seat, 0);
    return Action(PickJutsu, seat, accuracy > 0 && accuracy < LowAccuracy ? 2 : 1);
}

std::shared_ptr<const ModeDetail> NinjaRules::createDetail() const
{
    std::array<NinjaSeatDetail, SeatCount> seatDetails;
    for (int seat = 0; seat < SeatCount; ++seat) {
        const SeatState &state = m_seats.at(seat);
        if (state.ninja)
            seatDetails.at(seat) =
                NinjaSeatDetail(Wording::getJutsuName(state.jutsuIndex), state.ninja->getJutsu(), state.hits);
        seatDetails.at(seat).setJutsuIndex(state.jutsuIndex);
    }
    return std::make_shared<NinjaDetail>(seatDetails, m_firstSeat);
}

Combatants NinjaRules::getCombatants() const
{
    Combatants result;
    for (int seat = 0; seat < SeatCount; ++seat) {
        const std::optional<Ninja> &ninja = m_seats.at(seat).ninja;
        result.append(createCombatant(seat, ninja ? ninja->getChakra() : Ninja::FullChakra, Ninja::FullChakra));
        result.last().setLifeText(Wording::formatLife(result.last().getLife()));
    }
    return result;
}

} // namespace duelo
