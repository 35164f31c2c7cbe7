#include "core/storage/matches/match_history_repository.h"

#include "core/classroom/results/stored_words.h"
#include "core/model/player/names.h"
#include "core/model/player/roster.h"
#include "core/modes/mode_list.h"
#include "core/storage/matches/match_repository.h"
#include "core/storage/players/person_index.h"
#include "core/storage/sql/question_table.h"
#include "core/storage/sql/stored_reason.h"

#include <QJsonDocument>

namespace duelo {
namespace {

QString buildPlayerFilter(const Database &database, const QUuid &playerOrClassId)
{
    if (playerOrClassId.isNull())
        return {};
    return "WHERE key IN (SELECT match FROM seats WHERE player IN " +
           PersonIndex(database).formatPlayerKeys(playerOrClassId) + ')';
}

/** Returns an empty key if `text` is not a valid nickname, as for an unnamed seat. */
QString toNicknameKey(const QString &text)
{
    try {
        return Nickname(text).getKey();
    } catch (const InvalidValue &) {
        return {};
    }
}

} // namespace

StoreResult<int> MatchHistoryRepository::countMatches(const QUuid &playerId) const
{
    return m_database.tryRun([&] {
        return m_database.queryValue("SELECT count(*) FROM matches " + buildPlayerFilter(m_database, playerId)).toInt();
    });
}

StoreResult<QList<MatchSummary>> MatchHistoryRepository::getPage(int first, int size, const QUuid &playerId) const
{
    return m_database.tryRun([&] {
        return selectSummaries(buildPlayerFilter(m_database, playerId) + " ORDER BY key DESC LIMIT ? OFFSET ?",
                               {size, first});
    });
}

StoreResult<std::optional<MatchSummary>> MatchHistoryRepository::find(const QUuid &matchId) const
{
    return m_database.tryRun([&]() -> std::optional<MatchSummary> {
        const QList<MatchSummary> found = selectSummaries("WHERE id = ?", {matchId});
        return found.isEmpty() ? std::nullopt : std::optional(found.first());
    });
}

QList<MatchSummary> MatchHistoryRepository::selectSummaries(const QString &clauses, const QVariantList &values) const
{
    const QList<Mode> modes = getAllModes();
    QList<MatchSummary> summaries;
    RowCursor match =
        m_database.execute("SELECT key, id, mode, played_at, cause, reason, weight FROM matches " + clauses, values);
    while (match.next()) {
        QList<SeatSummary> seats;
        QStringList results;
        RowCursor seat = m_database.execute(R"(SELECT kind, p.id, coalesce(p.nickname, s.nickname), character, accuracy,
                                             life, max_life, life_text, coins, correct, answered, result
                                      FROM seats s LEFT JOIN players p ON p.key = player
                                      WHERE match = ? ORDER BY seat)",
                                            {match.getValue(0)});
        while (seat.next()) {
            QString nickname = seat.isNull(2) ? tr("Anonymous %1").arg(seats.size() + 1) : seat.getText(2);
            if (nickname.isEmpty())
                nickname = tr("Guest or computer");
            // An imported match has no characters and no life values.
            const bool isImported = seat.getText(3).isEmpty();
            const QString characterId = isImported ? getOrThrow(getCharacterId(seat.getUuid(1))) : seat.getText(3);
            const Contestant contestant(parseContestantKind(seat.getText(0)), seat.getUuid(1), nickname, characterId,
                                        seat.getInt(4));
            const std::optional<Character> character = Roster::findById(characterId);
            Combatant combatant(nickname, character ? character->getName() : QString(), characterId, seat.getInt(5),
                                isImported ? 1 : seat.getInt(6));
            if (const auto mode = std::ranges::find(modes, match.getText(2), &Mode::getId);
                mode != modes.end() && !isImported)
                mode->applyLifeText(combatant);
            else
                combatant.setLifeText(isImported ? QString(QChar(0x2013)) : seat.getText(7));
            if (!seat.isNull(8))
                combatant.setCoins(seat.getInt(8));
            seats.append({contestant, combatant, {seat.getInt(9), seat.getInt(10)}});
            seats.last().setErased(seat.isNull(2));
            results.append(seat.getText(11));
        }
        if (seats.size() != SeatCount)
            throw StoreFailure(tr("A stored match is damaged. Restore the records from a backup."));
        const QString reason = formatStoredReason(match.getText(4), match.getText(5),
                                                  {seats[0].getContestant(), seats[1].getContestant()});
        const auto outcome = parseOutcome(results[0], results[1], match.getText(6), match.getText(4), reason);
        summaries.append({match.getUuid(1), match.getText(2), match.getDateTime(3), seats, outcome});
    }
    return summaries;
}

StoreResult<std::optional<MatchReview>> MatchHistoryRepository::findReview(const QUuid &matchId) const
{
    return m_database.tryRun([&]() -> std::optional<MatchReview> {
        const std::optional<MatchSummary> match = getOrThrow(find(matchId));
        if (!match)
            return std::nullopt;
        MatchReview review(match->getContestants(), getOrThrow(getAttempts(matchId)), match->getOutcome());
        try {
            // The life history would reveal the answers of an erased player.
            if (const Match replayed = getOrThrow(MatchRepository(m_database).replay(matchId));
                replayed.getAttempts() == review.getAttempts())
                review.copyLifeHistory(replayed);
        } catch (const Failure &) {
            // The rules version is no longer available, so the review has no life history.
            return review;
        }
        return review;
    });
}

StoreResult<std::optional<MatchTerms>> MatchHistoryRepository::findTerms(const QUuid &matchId) const
{
    return m_database.tryRun([&]() -> std::optional<MatchTerms> {
        RowCursor row = m_database.execute(
            "SELECT mode, length, topics, language, clock FROM matches JOIN hands ON match = key WHERE id = ?",
            {matchId});
        if (!row.next())
            return std::nullopt;
        const QStringList topics = QJsonDocument::fromJson(row.getText(2).toUtf8()).toVariant().toStringList();
        MatchTerms terms(row.getText(0), row.getInt(1), topics, row.getText(3));
        terms.setTimeLimit(row.getInt(4));
        return terms;
    });
}

/** Returns a subquery for the seats of `contestant`, and appends its bind values to `values`. */
QString MatchHistoryRepository::buildSeatsQuery(const Contestant &contestant, QVariantList &values) const
{
    if (contestant.getKind() == Contestant::Kind::Registered) {
        values << contestant.getPlayerId();
        return "(SELECT * FROM seats WHERE player = (SELECT key FROM players WHERE id = ?))";
    }
    // SQLite's NOCASE folds only ASCII, so nicknames are compared here.
    const QString kind = toStoredId(contestant.getKind());
    const QString expectedKey = toNicknameKey(contestant.getNickname());
    QStringList placeholders;
    values << kind;
    for (RowCursor row =
             m_database.execute("SELECT DISTINCT nickname FROM seats WHERE kind = ? AND nickname NOT NULL", {kind});
         row.next();) {
        if (toNicknameKey(row.getText(0)) == expectedKey) {
            values << row.getValue(0);
            placeholders << "?";
        }
    }
    return "(SELECT * FROM seats WHERE kind = ? AND nickname IN (" + placeholders.join(", ") + "))";
}

StoreResult<bool> MatchHistoryRepository::hasPlayed(const Contestant &contestant, const QString &modeId) const
{
    return m_database.tryRun([&] {
        QVariantList values;
        const QString seats = buildSeatsQuery(contestant, values);
        values << modeId;
        return m_database
            .queryValue("SELECT 1 FROM " + seats + " JOIN matches ON key = match WHERE mode = ? LIMIT 1", values)
            .isValid();
    });
}

StoreResult<std::array<int, SeatCount>> MatchHistoryRepository::countSeriesWins(const Contestants &contestants) const
{
    return m_database.tryRun([&] {
        QVariantList values;
        const QString first = buildSeatsQuery(contestants[0], values);
        const QString second = buildSeatsQuery(contestants[1], values);
        RowCursor row = m_database.execute(
            "SELECT a.result, b.result, count(*) FROM " + first + " a JOIN " + second +
                " b ON b.match = a.match AND b.seat = 1 - a.seat WHERE a.result != b.result GROUP BY 1, 2",
            values);
        std::array<int, SeatCount> wins{};
        while (row.next()) {
            for (int seat = 0; seat < SeatCount; ++seat) {
                if (row.getText(seat) == toStoredId(Result::Win))
                    wins.at(seat) += row.getInt(2);
            }
        }
        return wins;
    });
}

StoreResult<QSet<QUuid>> MatchHistoryRepository::getSeenQuestionIds(const Contestants &contestants) const
{
    return m_database.tryRun([&] {
        QSet<QUuid> seen;
        QuestionTable questions(m_database);
        for (const Contestant &contestant : contestants) {
            if (contestant.isComputer())
                continue;
            // Both players read every question of a match, whoever answers it.
            QVariantList values;
            const QString seats = buildSeatsQuery(contestant, values);
            values << contestant.getPlayerId();
            RowCursor row =
                m_database.execute("SELECT question FROM answers WHERE match IN (SELECT match FROM " + seats + R"()
                                       UNION SELECT question FROM practice
                                       WHERE player = (SELECT key FROM players WHERE id = ?))",
                                   values);
            while (row.next())
                seen.insert(questions.loadQuestion(row.getInt64(0)).getId());
        }
        return seen;
    });
}

StoreResult<QString> MatchHistoryRepository::getCharacterId(const QUuid &playerId) const
{
    return m_database.tryRun([&] {
        const QVariant last = m_database.queryValue(R"(SELECT character FROM seats JOIN players ON key = player
                                                  WHERE id = ? AND character != '' ORDER BY match DESC LIMIT 1)",
                                                    {playerId});
        if (last.isValid())
            return last.toString();
        const QList<Character> roster = Roster::getAll();
        return roster.at(playerId.data1 % roster.size()).getId();
    });
}

StoreResult<QList<Attempt>> MatchHistoryRepository::getAttempts(const QUuid &matchId) const
{
    return m_database.tryRun([&] {
        QList<Attempt> attempts;
        QuestionTable questions(m_database);
        RowCursor answer = m_database.execute(R"(SELECT seat, question, shown, choice, dared FROM answers
                                        WHERE match = (SELECT key FROM matches WHERE id = ?) ORDER BY number)",
                                              {matchId});
        while (answer.next()) {
            const QString order = answer.getText(2);
            const Question shown = QuestionTable::applyOrder(questions.loadWithPictures(answer.getInt64(1)), order);
            const ResponseCode code = ResponseCode::fromVariant(answer.getValue(3));
            const Response response = QuestionTable::toShownResponse(shown.getKind(), code, order);
            const bool isTimeout = code == ResponseCode();
            if (!(isTimeout || shown.isValidResponse(response)) || answer.getInt(0) < 0 ||
                answer.getInt(0) >= SeatCount)
                throw StoreFailure(tr("A stored match is damaged. Restore the records from a backup."));
            attempts.append({answer.getInt(0), shown, response, answer.getInt(4) != 0});
        }
        return attempts;
    });
}

} // namespace duelo
