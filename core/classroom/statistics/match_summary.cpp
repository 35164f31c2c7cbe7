#include "core/classroom/statistics/match_summary.h"

#include "core/modes/mode_list.h"

namespace duelo {

QString MatchSummary::getModeName() const
{
    const std::optional<Mode> mode = findMode(m_modeId);
    return mode ? mode->getName() : m_modeId;
}

QString MatchSummary::getResultText() const
{
    if (!m_outcome)
        return tr("Unfinished");
    if (const std::optional<int> winner = m_outcome->getWinner()) {
        const bool byTieRule = m_outcome->getWeight() == Outcome::Weight::AsDraw;
        return (byTieRule ? tr("%1 won by the tie rule") : tr("%1 won"))
            .arg(getSeat(*winner).getContestant().getNickname());
    }
    if (m_outcome->getResult(0) != m_outcome->getResult(1))
        return tr("%1 gave up")
            .arg(getSeat(m_outcome->getResult(0) == Result::Loss ? 0 : 1).getContestant().getNickname());
    if (m_outcome->getResult(0) == Result::Win)
        return tr("Both won");
    if (m_outcome->getResult(0) == Result::Loss)
        return tr("Both lost");
    return tr("Draw");
}

} // namespace duelo
