#include "core/storage/matches/match_writer.h"

#include "core/classroom/results/stored_words.h"
#include "core/model/tally.h"
#include "core/modes/mode_list.h"
#include "core/storage/players/player_repository.h"
#include "core/storage/sql/question_table.h"
#include "core/storage/sql/stored_reason.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {

MatchWriter::MatchWriter(Database &database, const Match &match)
    : m_database(database), m_setup(match.getSetup()), m_rulesVersion(match.getRulesVersion()),
      m_actions(match.getActions()), m_attempts(match.getAttempts()), m_combatants(match.getRules().getCombatants()),
      m_outcome(match.getOutcome()), m_time(database.getCurrentTime())
{
}

QList<Action> MatchWriter::loadActions(const Database &database, qint64 key)
{
    QList<Action> stored;
    RowCursor row = database.execute("SELECT type, seat, option FROM actions WHERE match = ? ORDER BY number", {key});
    while (row.next())
        stored.append({row.getText(0), row.getInt(1), ResponseCode::fromVariant(row.getValue(2))});
    return stored;
}

void MatchWriter::write(const QUuid &id)
{
    QList<Action> stored;
    if (RowCursor row = m_database.execute("SELECT key, seed, state FROM matches WHERE id = ?", {id}); row.next()) {
        m_key = row.getInt64(0);
        stored = loadActions(m_database, m_key);
        const qsizetype commonCount = std::min(stored.size(), m_actions.size());
        if (row.getInt64(1) != m_setup.getSeed() || stored.first(commonCount) != m_actions.first(commonCount))
            throw StoreConflict(tr("This match went on in another window, so what is played here is not stored."));
        if (stored.size() >= m_actions.size() || row.getText(2) == "finished")
            return;
    } else {
        addMatch(id);
    }

    for (qsizetype number = stored.size(); number < m_actions.size(); ++number) {
        const Action &action = m_actions[number];
        m_database.execute("INSERT INTO actions (match, number, type, seat, option) VALUES (?, ?, ?, ?, ?)",
                           {m_key, qint64(number), action.getType(), action.getSeat(), action.getCode().toVariant()});
    }
    const int storedAnswerCount =
        m_database.queryValue("SELECT max(number) + 1 FROM answers WHERE match = ?", {m_key}).toInt();
    for (int number = storedAnswerCount; number < m_attempts.size(); ++number)
        addAnswer(number);
    updateState();
}

void MatchWriter::restoreAnswers(const QUuid &id, const QDateTime &time)
{
    m_time = time;
    m_key = m_database.queryValue("SELECT key FROM matches WHERE id = ?", {id}).toLongLong();
    for (int number = 0; number < m_attempts.size(); ++number)
        addAnswer(number);
}

void MatchWriter::addMatch(const QUuid &id)
{
    m_key = m_database.insert(
        R"(INSERT INTO matches (id, mode, rules_version, seed, length, starter, started_at, played_at, state)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'open'))",
        {id, m_setup.getModeId(), m_rulesVersion, qint64(m_setup.getSeed()), m_setup.getLength(),
         m_setup.getStarter() ? *m_setup.getStarter() : QVariant(), m_time, m_time});
    for (int seat = 0; seat < SeatCount; ++seat)
        addSeat(seat);
    QStringList hand;
    for (const Question &question : m_setup.getQuestions())
        hand.append(QString::number(QuestionTable(m_database).findOrAdd(question)));
    const QByteArray topics =
        QJsonDocument(QJsonArray::fromStringList(m_setup.getTopics())).toJson(QJsonDocument::Compact);
    m_database.execute(
        "INSERT INTO hands (match, questions, topics, language, clock, in_order) VALUES (?, ?, ?, ?, ?, ?)",
        {m_key, hand.join(' '), QString::fromUtf8(topics), m_setup.getLanguage(), m_setup.getTimeLimit(),
         m_setup.isInOrder() ? 1 : 0});
}

void MatchWriter::addSeat(int seat)
{
    const Contestant &contestant = m_setup.getContestants().at(seat);
    Contestant::Kind kind = contestant.getKind();
    QVariant player;
    if (contestant.getKind() == Contestant::Kind::Registered) {
        // The registration may have failed. The missing details are then asked for at the next match.
        PlayerRepository players(m_database);
        const Nickname nickname(contestant.getNickname());
        if (!contestant.getPlayerId().isNull() && !getOrThrow(players.find(contestant.getPlayerId())) &&
            !getOrThrow(players.findByNickname(nickname)))
            getOrThrow(players.save({contestant.getPlayerId(), nickname}));
        player = m_database.queryValue("SELECT key FROM players WHERE id = ?", {contestant.getPlayerId()});
        if (!player.isValid())
            kind = Contestant::Kind::Guest;
    }
    m_database.execute(
        "INSERT INTO seats (match, seat, kind, player, nickname, character, accuracy) VALUES (?, ?, ?, ?, ?, ?, ?)",
        {m_key, seat, toStoredId(kind), player, contestant.getNickname(), contestant.getCharacterId(),
         contestant.getAccuracy()});
}

void MatchWriter::addAnswer(int number)
{
    const Attempt &attempt = m_attempts.at(number);
    // A seat with no nickname is that of a player who was erased while the match went on.
    if (!m_database
             .queryValue("SELECT nickname NOT NULL FROM seats WHERE match = ? AND seat = ?", {m_key, attempt.getSeat()})
             .toBool())
        return;
    for (const Question &dealt : m_setup.getQuestions()) {
        const QString order = QuestionTable::encodeOrder(attempt.getQuestion(), dealt);
        if (order.isEmpty() || QuestionTable::applyOrder(dealt, order) != attempt.getQuestion())
            continue;
        m_database.execute(
            R"(INSERT OR IGNORE INTO answers (match, number, seat, question, shown, choice, answered_at, dared)
                          VALUES (?, ?, ?, ?, ?, ?, ?, ?))",
            {m_key, number, attempt.getSeat(), QuestionTable(m_database).findOrAdd(dealt), order,
             QuestionTable::toStoredCode(attempt, order).toVariant(), m_time, attempt.isDared() ? 1 : 0});
        return;
    }
}

void MatchWriter::updateState()
{
    // The life text is stored only for an unregistered mode, which cannot format it again on reading.
    const bool storesLifeText = !findMode(m_setup.getModeId());
    for (int seat = 0; seat < SeatCount; ++seat) {
        const Combatant &combatant = m_combatants[seat];
        m_database.execute(
            "UPDATE seats SET life = ?, max_life = ?, life_text = ?, coins = ?, result = ? WHERE match = ? AND seat = ?",
            {combatant.getLife(), combatant.getMaxLife(), storesLifeText ? combatant.getLifeText() : QVariant(),
             combatant.getCoins() ? *combatant.getCoins() : QVariant(),
             m_outcome ? toStoredId(m_outcome->getResult(seat)) : QVariant(), m_key, seat});
        Tally answers;
        for (const Attempt &attempt : std::as_const(m_attempts)) {
            if (attempt.getSeat() == seat)
                answers.addAnswer(attempt.isRight());
        }
        m_database.execute(
            "UPDATE seats SET answered = ?, correct = ? WHERE match = ? AND seat = ? AND nickname NOT NULL",
            {answers.getTotalCount(), answers.getCorrectCount(), m_key, seat});
    }
    m_database.execute("UPDATE matches SET played_at = ? WHERE key = ?", {m_time, m_key});
    if (m_outcome) {
        m_database.execute("UPDATE matches SET state = 'finished', cause = ?, reason = ?, weight = ? WHERE key = ?",
                           {m_outcome->getCause(), serializeReason(*m_outcome, m_setup.getContestants()),
                            toStoredId(m_outcome->getWeight()), m_key});
    }
}

} // namespace duelo
