#include "core/live/live_summary.h"

#include "core/live/live_report.h"
#include "core/model/random.h"

namespace duelo {
namespace {

double getFirstVoteRatio(const LiveRound &round)
{
    return round.getBallots().first().computeTally(round.getQuestion()).getCorrectRatio();
}

} // namespace

LiveSummary::LiveSummary(const LiveLesson &lesson) : m_roundCount(static_cast<int>(lesson.getCompletedRounds().size()))
{
    const Combatants sides = lesson.getSides();
    if (sides[0].getLife() != sides[1].getLife())
        m_winner = sides[0].getLife() > sides[1].getLife() ? 0 : 1;

    const LiveReport report({}, {}, lesson);
    for (const LiveReportRow &row : report.getRows()) {
        if (row.countVotes() > 0)
            m_rightBySeat[row.getSeat()] = report.computeScore(row).getCorrectCount();
    }
    for (const LiveRound &round : lesson.getCompletedRounds()) {
        const Ballot &first = round.getBallots().first();
        if (first.getVoteCount() > 0 && getFirstVoteRatio(round) < 1)
            m_hardestRounds.append(round);
    }
    std::stable_sort(m_hardestRounds.begin(), m_hardestRounds.end(), [](const LiveRound &a, const LiveRound &b) {
        return getFirstVoteRatio(a) < getFirstVoteRatio(b);
    });
    m_hardestRounds = m_hardestRounds.mid(0, MaxHardestRounds);
    rankSeats(lesson);
}

void LiveSummary::rankSeats(const LiveLesson &lesson)
{
    QList<int> seats = m_rightBySeat.keys();
    seats.removeIf([&](int seat) { return !lesson.getAudience().isPresent(seat); });
    if (seats.isEmpty())
        return;
    Random(lesson.getSetup().getSeed()).shuffle(seats);
    std::stable_sort(seats.begin(), seats.end(),
                     [this](int a, int b) { return getScore(a).getCorrectCount() > getScore(b).getCorrectCount(); });

    // If all scores are equal and above zero, none is excluded as the lowest.
    const int lowest = getScore(seats.last()).getCorrectCount();
    const bool allTied = lowest > 0 && lowest == getScore(seats.first()).getCorrectCount();
    const qsizetype maxCount = allTied ? MaxTopSeats : std::min<qsizetype>(MaxTopSeats, (seats.size() + 1) / 2);
    for (const int seat : std::as_const(seats)) {
        if (getScore(seat).getCorrectCount() == lowest && !allTied)
            break;
        if (m_topSeats.size() < maxCount)
            m_topSeats.append(seat);
        else if (getScore(seat) == getScore(m_topSeats.last()))
            ++m_tiedCount;
    }
}

} // namespace duelo
