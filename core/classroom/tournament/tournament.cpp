#include "core/classroom/tournament/tournament.h"

#include "core/modes/mode_list.h"

namespace duelo {
namespace {

/** The zero-based seeds in first-round order: 0 3 1 2 for four. Each pair has the same sum, so top seeds meet last. */
QList<int> computeSeedOrder(qsizetype playerCount)
{
    QList<int> seeds = {0};
    while (seeds.size() < playerCount) {
        QList<int> expanded;
        for (const int seed : std::as_const(seeds))
            expanded << seed << static_cast<int>(2 * seeds.size()) - 1 - seed;
        seeds = expanded;
    }
    return seeds;
}

} // namespace

QList<Mode> Tournament::getEligibleModes()
{
    QList<Mode> competitiveModes = getAllModes();
    competitiveModes.removeIf(std::mem_fn(&Mode::isCooperative));
    // Simultaneous modes come first, since in them both players answer before either can be eliminated.
    std::stable_partition(competitiveModes.begin(), competitiveModes.end(), std::mem_fn(&Mode::isSimultaneous));
    return competitiveModes;
}

Tournament::Tournament(const QUuid &id, QString name, MatchTerms terms, QDateTime createdAt, QList<Entrant> entrants,
                       const BoutResolver &resolveBout)
    : m_id(id), m_name(std::move(name)), m_terms(std::move(terms)), m_createdAt(std::move(createdAt)),
      m_entrants(std::move(entrants))
{
    if (m_entrants.size() < MinPlayers || m_entrants.size() > MaxPlayers)
        throw InvalidValue(tr("A tournament takes %1 to %2 players.").arg(MinPlayers).arg(MaxPlayers));
    QList<std::optional<Entrant>> remaining;
    for (const int seed : computeSeedOrder(m_entrants.size()))
        remaining.append(seed < m_entrants.size() ? std::optional(m_entrants[seed]) : std::nullopt);
    for (int round = 0; remaining.size() > 1; ++round) {
        QList<std::optional<Entrant>> winners;
        for (qsizetype index = 0; index < remaining.size(); index += 2) {
            Bout bout(static_cast<int>(m_bouts.size()), round, {remaining[index], remaining[index + 1]});
            if (bout.isOpen())
                resolveBout(bout);
            winners.append(bout.getWinner());
            m_bouts.append(bout);
        }
        remaining = winners;
    }
}

QList<Bout> Tournament::getRoundBouts(int round) const
{
    QList<Bout> roundBouts = m_bouts;
    roundBouts.removeIf([round](const Bout &bout) { return bout.getRound() != round; });
    return roundBouts;
}

QString Tournament::getRoundName(int round) const
{
    const QStringList namesFromFinal = {tr("Final"), tr("Semi-finals"), tr("Quarter-finals"), tr("Round of 16")};
    return namesFromFinal.value(getRoundCount() - 1 - round, tr("Round %1").arg(round + 1));
}

std::optional<Bout> Tournament::findNextBout() const
{
    std::optional<Bout> first;
    for (const Bout &bout : m_bouts) {
        if (bout.getState() == Bout::State::Playing)
            return bout;
        if (bout.isOpen() && !first)
            first = bout;
    }
    return first;
}

bool Tournament::canUndo(int bout) const
{
    if (bout < 0 || bout >= m_bouts.size())
        return false;
    const Bout::State state = m_bouts[bout].getState();
    if (state != Bout::State::Tossed && state != Bout::State::Awarded)
        return false;
    const qsizetype nextIndex = (m_bouts.size() + 1 + bout) / 2;
    return nextIndex == m_bouts.size() || m_bouts[nextIndex].getState() == Bout::State::Waiting ||
           m_bouts[nextIndex].getState() == Bout::State::Ready;
}

std::optional<Entrant> Tournament::getRunnerUp() const
{
    const Bout &last = m_bouts.last();
    return last.getWinningSide() ? last.getEntrant(getOtherSeat(*last.getWinningSide())) : std::nullopt;
}

} // namespace duelo
