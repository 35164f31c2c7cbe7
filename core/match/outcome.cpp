#include "core/match/outcome.h"

namespace duelo {

Outcome Outcome::createWin(int seat, const EndReason &endReason, Weight weight)
{
    std::array results{Result::Loss, Result::Loss};
    results.at(seat) = Result::Win;
    return {results, endReason, weight};
}

Outcome Outcome::copyWithReasonText(const QStringList &nicknames) const
{
    Outcome copy = *this;
    if (m_reasonText.isEmpty())
        copy.m_reasonText = m_endReason.toString(nicknames);
    return copy;
}

bool Outcome::operator==(const Outcome &other) const
{
    return m_results == other.m_results && getCause() == other.getCause() && m_reasonText == other.m_reasonText &&
           m_weight == other.m_weight;
}

std::optional<int> Outcome::getWinner() const
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (getResult(seat) == Result::Win && getResult(getOtherSeat(seat)) != Result::Win)
            return seat;
    }
    return std::nullopt;
}

} // namespace duelo
