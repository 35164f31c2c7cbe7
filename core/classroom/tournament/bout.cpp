#include "core/classroom/tournament/bout.h"

namespace duelo {

Bout::Bout(int number, int round, Sides sides) : m_number(number), m_round(round), m_sides(std::move(sides))
{
    if (getEntrant(0) && getEntrant(1))
        m_state = State::Ready;
    else if (round == 0)
        setWinner(getEntrant(0) ? 0 : 1, State::Bye);
}

void Bout::applyMatch(const MatchSummary &match)
{
    m_matchId = match.getId();
    const std::optional<Outcome> &outcome = match.getOutcome();
    m_state = outcome ? State::Drawn : State::Playing;
    if (!outcome || !outcome->getWinner() || outcome->getWeight() != Outcome::Weight::Full)
        return;
    const int seat = *outcome->getWinner();
    for (int candidate = 0; candidate < SeatCount; ++candidate) {
        if (getEntrant(candidate)->getPlayerId() == match.getSeat(seat).getContestant().getPlayerId() &&
            getEntrant(getOtherSeat(candidate))->getPlayerId() ==
                match.getSeat(getOtherSeat(seat)).getContestant().getPlayerId())
            setWinner(candidate, State::Won);
    }
}

void Bout::setWinner(int side, State finalState)
{
    if (side < 0 || side >= SeatCount || !m_sides.at(side) || finalState < State::Bye)
        throw InvalidValue(tr("Choose one of the two players."));
    m_winner = side;
    m_state = finalState;
}

QString Bout::getStateText() const
{
    switch (m_state) {
    case State::Waiting:
        return tr("Waiting");
    case State::Ready:
        return tr("Ready to play");
    case State::Playing:
        return tr("Under way");
    case State::Drawn:
        return tr("Undecided");
    case State::Bye:
        return tr("Bye");
    case State::Won:
        return tr("Won in play");
    case State::Tossed:
        return tr("Coin toss");
    case State::Awarded:
        return tr("Teacher's choice");
    case State::Withdrawn:
        return tr("Walkover");
    }
    return {};
}

} // namespace duelo
