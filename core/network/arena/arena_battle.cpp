#include "core/network/arena/arena_battle.h"

#include "core/network/arena/api_error.h"

#include <QJsonArray>

namespace duelo {

ArenaBattle::ArenaBattle(const QUuid &id, const ArenaCharacter &first, const ArenaCharacter &second)
    : m_id(id), m_characters{first, second}, m_duel(first, second)
{
}

ArenaBattle ArenaBattle::fromJson(const QUuid &id, const QJsonObject &json, const Lookup &lookup)
{
    const auto loadCharacter = [&](int side) {
        const QJsonValue stored = json["players"][side];
        return lookup(QUuid::fromString(stored["id"].toString())).withLife(stored["life"].toInt());
    };
    ArenaBattle battle(id, loadCharacter(0), loadCharacter(1));
    if (json.contains("rolls"))
        battle.m_duel.start({json["rolls"][0].toInt(), json["rolls"][1].toInt()});
    for (const QJsonValue damage : json["blows"].toArray())
        battle.m_duel.performAttack(damage.toInt(-1));
    for (const QJsonValue stored : json["stamps"].toArray())
        battle.m_stamps.append({QUuid::fromString(stored["id"].toString()), stored["time"].toInteger()});
    const Duel &duel = battle.m_duel;
    if (battle.m_stamps.size() != (duel.hasStarted() ? 1 : 0) + duel.getAttacks().size() + (duel.getWinner() ? 1 : 0))
        throw InvalidValue(tr("A stored battle is incomplete."));
    return battle;
}

QJsonObject ArenaBattle::toJson() const
{
    QJsonArray players;
    for (const ArenaCharacter &character : m_characters)
        players.append(
            QJsonObject{{"id", character.getId().toString(QUuid::WithoutBraces)}, {"life", character.getLife()}});
    QJsonArray blows;
    for (const AttackResult &blow : m_duel.getAttacks())
        blows.append(blow.getDamage());
    QJsonArray stamps;
    for (const RoundStamp &stamp : m_stamps)
        stamps.append(QJsonObject{{"id", stamp.getId().toString(QUuid::WithoutBraces)}, {"time", stamp.getTime()}});
    QJsonObject json = {{"players", players}, {"blows", blows}, {"stamps", stamps}};
    if (m_duel.hasStarted())
        json["rolls"] = QJsonArray{m_duel.getSpeedRolls()[0], m_duel.getSpeedRolls()[1]};
    return json;
}

void ArenaBattle::start(Random &random)
{
    if (m_duel.hasStarted())
        throw ApiError(ApiError::Cause::InvalidState, tr("This battle has already been started."));
    m_duel.start(random);
    addStamp();
}

void ArenaBattle::strike(const QUuid &attacker, const QUuid &defender, Random &random)
{
    if (!m_duel.hasStarted())
        throw ApiError(ApiError::Cause::InvalidState,
                       tr("This battle has not started. Start it with PATCH /battle/:id."));
    if (m_duel.getWinner())
        throw ApiError(ApiError::Cause::InvalidState, tr("This battle is over."));
    const ArenaCharacter &expectedAttacker = m_characters.at(m_duel.getTurn());
    const ArenaCharacter &expectedDefender = m_characters.at(1 - m_duel.getTurn());
    if (attacker != expectedAttacker.getId() || defender != expectedDefender.getId())
        throw ApiError(
            ApiError::Cause::InvalidState,
            tr("It is the turn of %1 to attack %2.").arg(expectedAttacker.getName(), expectedDefender.getName()));
    m_duel.performAttack(random);
    addStamp();
    if (m_duel.getWinner())
        addStamp();
}

void ArenaBattle::addStamp()
{
    m_stamps.append({QUuid::createUuid(), QDateTime::currentMSecsSinceEpoch()});
}

QString ArenaBattle::getStatusName() const
{
    if (m_duel.getWinner())
        return QStringLiteral("finished");
    return m_duel.hasStarted() ? QStringLiteral("active") : QStringLiteral("closed");
}

} // namespace duelo
