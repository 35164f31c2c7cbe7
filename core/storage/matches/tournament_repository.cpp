#include "core/storage/matches/tournament_repository.h"

#include "core/storage/matches/match_history_repository.h"
#include "core/storage/matches/ranking_repository.h"
#include "core/storage/players/person_index.h"
#include "core/storage/sql/database.h"

namespace duelo {

StoreResult<Tournament> TournamentRepository::create(const QString &name, const Mode &mode, int length,
                                                     const QList<QUuid> &playerIds, quint32 seed,
                                                     const QString &bankName)
{
    return m_database.tryRun([&] {
        if (mode.isCooperative())
            throw InvalidValue(tr("In this mode the players are allies, so it names no champion. Choose another."));
        const QUuid id = QUuid::createUuid();
        const QDateTime now = m_database.getCurrentTime();
        const QString title = name.trimmed().isEmpty()
                                  ? tr("Tournament of %1").arg(QLocale().toString(now.date(), QLocale::ShortFormat))
                                  : name.simplified();
        m_database.writeAtomically([&] {
            QList<Standing> standings = getOrThrow(RankingRepository(m_database).getStandings());
            standings.removeIf([&](const Standing &standing) { return !playerIds.contains(standing.getPlayerId()); });
            if (standings.size() != playerIds.size())
                throw InvalidValue(tr("Only registered players can enter a tournament, each of them once."));
            Random(seed).shuffle(standings);
            std::stable_sort(standings.begin(), standings.end(),
                             [](const auto &a, const auto &b) { return a.getRating() > b.getRating(); });

            const qint64 key = m_database.insert(
                "INSERT INTO tournaments (id, name, mode, length, created_at, bank) VALUES (?, ?, ?, ?, ?, ?)",
                {id, title, mode.getId(), mode.getLengths().isEmpty() ? MatchSetup::Unlimited : length, now, bankName});
            for (int index = 0; index < standings.size(); ++index) {
                m_database.execute(
                    "INSERT INTO entrants (tournament, seed, player) SELECT ?, ?, key FROM players WHERE id = ?",
                    {key, index + 1, standings[index].getPlayerId()});
            }
            getOrThrow(getById(id)); // Throws for an invalid number of entrants, which rolls the transaction back.
        });
        return getOrThrow(getById(id));
    });
}

QList<Tournament> TournamentRepository::selectTournaments(const QString &clauses, const QVariantList &values) const
{
    QList<Tournament> found;
    RowCursor row =
        m_database.execute("SELECT key, id, name, mode, length, created_at, bank FROM tournaments " + clauses, values);
    while (row.next()) {
        const qint64 key = row.getInt64(0);
        QList<Entrant> entrants;
        RowCursor entrant =
            m_database.execute(R"(SELECT id, nickname, seed FROM entrants LEFT JOIN players ON key = player
                                         WHERE tournament = ? ORDER BY seed)",
                               {key});
        while (entrant.next()) {
            const int seed = entrant.getInt(2);
            entrants.append(
                {entrant.getUuid(0), entrant.isNull(1) ? tr("Anonymous %1").arg(seed) : entrant.getText(1), seed});
        }
        found.append({row.getUuid(1), row.getText(2), MatchTerms(row.getText(3), row.getInt(4)), row.getDateTime(5),
                      entrants, [&](Bout &bout) { loadBoutState(key, bout); }});
        found.last().setBankName(row.getText(6));
    }
    return found;
}

void TournamentRepository::loadBoutState(qint64 key, Bout &bout) const
{
    // An abandoned match cannot be resumed, so the bout is treated as having no match.
    RowCursor row = m_database.execute(R"(SELECT m.id, winner, decision FROM bouts
                                 LEFT JOIN matches m ON m.id = match_id AND state != 'abandoned'
                                 WHERE tournament = ? AND number = ?)",
                                       {key, bout.getNumber()});
    if (row.next()) {
        if (const std::optional<MatchSummary> match =
                getOrThrow(MatchHistoryRepository(m_database).find(row.getUuid(0))))
            bout.applyMatch(*match);
        if (!row.isNull(1))
            bout.setWinner(row.getInt(1) == 0 ? 0 : 1,
                           row.getText(2) == "toss" ? Bout::State::Tossed : Bout::State::Awarded);
    }
    for (int side = 0; side < SeatCount; ++side) {
        if (bout.isOpen() && bout.getEntrant(side)->getPlayerId().isNull())
            bout.setWinner(getOtherSeat(side), Bout::State::Withdrawn);
    }
}

StoreResult<QList<Tournament>> TournamentRepository::getAll() const
{
    return m_database.tryRun([&] { return selectTournaments("ORDER BY key DESC", {}); });
}

StoreResult<QList<Tournament>> TournamentRepository::getAllInClass(const QUuid &classId) const
{
    return m_database.tryRun([&] {
        if (classId.isNull())
            return getOrThrow(getAll());
        return selectTournaments("WHERE key IN (SELECT tournament FROM entrants WHERE player IN " +
                                     PersonIndex(m_database).formatPlayerKeys(classId) + ") ORDER BY key DESC",
                                 {});
    });
}

StoreResult<Tournament> TournamentRepository::getById(const QUuid &id) const
{
    return m_database.tryRun([&] {
        const QList<Tournament> found = selectTournaments("WHERE id = ?", {id});
        if (found.isEmpty())
            throw InvalidValue(tr("That tournament is not in the records."));
        return found.first();
    });
}

StoreResult<std::optional<Tournament>> TournamentRepository::findByMatch(const QUuid &matchId) const
{
    return m_database.tryRun([&]() -> std::optional<Tournament> {
        const QList<Tournament> found =
            selectTournaments("WHERE key IN (SELECT tournament FROM bouts WHERE match_id = ?)", {matchId});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

/** Inserts the row of an open bout and abandons its unfinished match. Returns the row key of the tournament. */
QVariant TournamentRepository::prepareBout(const QUuid &id, int bout)
{
    const QList<Bout> bouts = getOrThrow(getById(id)).getBouts();
    if (bout < 0 || bout >= bouts.size() || !bouts[bout].isOpen())
        throw InvalidValue(tr("That bout is already settled, or still waits for its players."));
    const QVariant key = m_database.queryValue("SELECT key FROM tournaments WHERE id = ?", {id});
    m_database.execute("INSERT OR IGNORE INTO bouts (tournament, number) VALUES (?, ?)", {key, bout});
    m_database.execute("UPDATE matches SET state = 'abandoned' WHERE id = ? AND state = 'open'",
                       {bouts[bout].getMatchId()});
    return key;
}

StoreResult<QUuid> TournamentRepository::beginMatch(const QUuid &id, int bout)
{
    return m_database.tryRun([&] {
        const QUuid matchId = QUuid::createUuid();
        m_database.writeAtomically([&] {
            m_database.execute("UPDATE bouts SET match_id = ? WHERE tournament = ? AND number = ?",
                               {matchId, prepareBout(id, bout), bout});
        });
        return matchId;
    });
}

Tournament TournamentRepository::decideBout(const QUuid &id, int bout, int side, const QString &decision)
{
    if (side < 0 || side >= SeatCount)
        throw InvalidValue(tr("Choose one of the two players."));
    m_database.writeAtomically([&] {
        m_database.execute("UPDATE bouts SET winner = ?, decision = ? WHERE tournament = ? AND number = ?",
                           {side, decision, prepareBout(id, bout), bout});
    });
    return getOrThrow(getById(id));
}

StoreResult<Tournament> TournamentRepository::awardBout(const QUuid &id, int bout, int side)
{
    return m_database.tryRun([&] { return decideBout(id, bout, side, "teacher"); });
}

StoreResult<Tournament> TournamentRepository::tossBout(const QUuid &id, int bout, quint32 seed)
{
    return m_database.tryRun([&] { return decideBout(id, bout, Random(seed).generateInt(0, SeatCount - 1), "toss"); });
}

StoreResult<Tournament> TournamentRepository::undoDecision(const QUuid &id, int bout)
{
    return m_database.tryRun([&] {
        m_database.writeAtomically([&] {
            if (!getOrThrow(getById(id)).canUndo(bout))
                throw InvalidValue(
                    tr("Only a toss or a choice can be taken back, and only before the next bout begins."));
            m_database.execute(R"(UPDATE bouts SET winner = NULL, decision = NULL
                              WHERE tournament = (SELECT key FROM tournaments WHERE id = ?) AND number = ?)",
                               {id, bout});
        });
        return getOrThrow(getById(id));
    });
}

StoreResult<void> TournamentRepository::remove(const QUuid &id)
{
    return m_database.tryRun([&] { m_database.execute("DELETE FROM tournaments WHERE id = ?", {id}); });
}

} // namespace duelo
