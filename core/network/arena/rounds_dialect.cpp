#include "core/network/arena/dialect.h"

#include "core/modes/arena/battle_log.h"

namespace duelo {
namespace {

constexpr int DefaultPageSize = 10; // For a pageNumber that comes without a pageSize.

QString formatId(const QUuid &id)
{
    return id.toString(QUuid::WithoutBraces);
}

QUuid parsePathId(const ApiRequest &request)
{
    return ApiRequest::parseUuid(request.getSegments().last(), QStringLiteral("id"));
}

QJsonObject serializeCharacter(const ArenaCharacter &character)
{
    const ArenaStats &stats = character.getStats();
    return {{"id", formatId(character.getId())},
            {"intelligence", stats.getAttribute(Attribute::Intelligence)},
            {"life", character.getLife()},
            {"name", character.getName()},
            {"profession", character.getProfessionName()},
            {"skill", stats.getAttribute(Attribute::Skill)},
            {"status", character.getStatusName()},
            {"strength", stats.getAttribute(Attribute::Strength)}};
}

QString formatFormula(const ArenaStats::Formula &formula)
{
    static const QStringList fields = {"strength", "skill", "intelligence"};
    QStringList terms;
    for (const FormulaTerm &share : formula)
        terms << QString::number(share.getPercent()) + "% " + fields[static_cast<int>(share.getAttribute())];
    return terms.join(" + ");
}

QString getRoundType(const ArenaBattle &battle, qsizetype step)
{
    if (step == 0)
        return "initial";
    return step <= battle.getDuel().getAttacks().size() ? "ongoing" : "closing";
}

QJsonObject serializeRoundMetadata(const ArenaBattle &battle, qsizetype step)
{
    const RoundStamp &stamp = battle.getStamps()[step];
    return {
        {"id", formatId(stamp.getId())}, {"timestamp", stamp.formatTimestamp()}, {"type", getRoundType(battle, step)}};
}

QJsonObject serializeBattle(const ArenaBattle &battle)
{
    QJsonArray rounds;
    for (qsizetype step = 0; step < battle.getStamps().size(); ++step)
        rounds.append(
            QJsonObject{{"id", formatId(battle.getStamps()[step].getId())}, {"type", getRoundType(battle, step)}});
    const QJsonArray players = {serializeCharacter(battle.getCharacter(0)), serializeCharacter(battle.getCharacter(1))};
    QJsonObject json = {{"id", formatId(battle.getId())},
                        {"players", players},
                        {"playersQuantity", players.size()},
                        {"rounds", rounds},
                        {"status", battle.getStatusName()}};
    if (battle.getDuel().hasStarted())
        json["starterPlayer"] = formatId(battle.getCharacter(battle.getDuel().getStarter()).getId());
    if (const std::optional<int> winner = battle.getDuel().getWinner())
        json["winnerPlayer"] = formatId(battle.getCharacter(*winner).getId());
    return json;
}

HttpResponse createCharacter(ArenaRegistry &registry, const ApiRequest &request)
{
    const QJsonObject body = request.parseJsonBody();
    const QString name = ApiRequest::getStringField(body, "name");
    const Profession profession = ArenaCharacter::parseProfession(ApiRequest::getStringField(body, "profession"));
    return makeJsonResponse(HttpStatus::Created, serializeCharacter(registry.createCharacter(name, profession)));
}

HttpResponse listCharacters(const ArenaRegistry &registry, const ApiRequest &request)
{
    const std::optional<QString> status = request.getParameter("status");
    if (status && !QStringList{"alive", "dead"}.contains(*status, Qt::CaseInsensitive))
        throw ApiError(ApiError::Cause::Invalid, Dialect::tr("The status must be alive or dead."));
    std::optional<Profession> profession;
    if (const std::optional<QString> professionName = request.getParameter("profession"))
        profession = ArenaCharacter::parseProfession(*professionName);
    const std::optional<QString> name = request.getParameter("name");
    const std::optional<int> page = request.getIntegerParameter("pageNumber", 0);
    const qint64 pageSize =
        request.getIntegerParameter("pageSize", 1).value_or(page ? DefaultPageSize : ArenaRegistry::MaxCharacters);

    const auto matchesFilter = [](const std::optional<QString> &filter, const QString &value) {
        return !filter || filter->compare(value, Qt::CaseInsensitive) == 0;
    };
    QJsonArray characters;
    qint64 skipCount = page.value_or(0) * pageSize;
    for (const ArenaCharacter &character : registry.getCharacters()) {
        if (characters.size() == pageSize)
            break;
        const bool isMatch = matchesFilter(status, character.getStatusName()) &&
                             matchesFilter(name, character.getName()) &&
                             (!profession || character.getProfession() == *profession);
        if (isMatch && --skipCount < 0)
            characters.append(serializeCharacter(character));
    }
    return makeJsonResponse(HttpStatus::Ok, characters);
}

HttpResponse showCharacter(const ArenaRegistry &registry, const ApiRequest &request)
{
    const ArenaCharacter &character = registry.getCharacter(parsePathId(request));
    const QJsonObject labels = {{"attack", formatFormula(character.getStats().getAttackFormula())},
                                {"speed", formatFormula(character.getStats().getSpeedFormula())}};
    return makeJsonResponse(HttpStatus::Ok,
                            QJsonObject{{"character", serializeCharacter(character)}, {"labels", labels}});
}

HttpResponse createBattle(ArenaRegistry &registry, const ApiRequest &request)
{
    const QJsonArray players = request.parseJsonBody().value("players").toArray();
    if (players.size() != 2)
        throw ApiError(ApiError::Cause::Invalid, Dialect::tr("Send \"players\" as an array of two ids."));
    const QUuid first = ApiRequest::parseUuid(players[0], "players[0]");
    return makeJsonResponse(HttpStatus::Created, serializeBattle(registry.createBattle(
                                                     first, ApiRequest::parseUuid(players[1], "players[1]"))));
}

HttpResponse startBattle(ArenaRegistry &registry, const ApiRequest &request)
{
    return makeJsonResponse(HttpStatus::Ok, serializeBattle(registry.startBattle(parsePathId(request))));
}

HttpResponse playRound(ArenaRegistry &registry, const ApiRequest &request)
{
    const QJsonObject body = request.parseJsonBody();
    const QUuid battleId = ApiRequest::parseUuid(body["battleId"], "battleId");
    const QUuid attacker = ApiRequest::parseUuid(body["offensive"], "offensive");
    const QUuid defender = ApiRequest::parseUuid(body["defensive"], "defensive");
    const ArenaBattle &battle = registry.playRound(battleId, attacker, defender);
    const QList<AttackResult> &blows = battle.getDuel().getAttacks();
    QJsonObject round = serializeRoundMetadata(battle, blows.size());
    round["battleId"] = formatId(battleId);
    round["offensive"] = formatId(attacker);
    round["defensive"] = formatId(defender);
    round["calculatedSpeed"] = QJsonArray();
    round["calculatedAttack"] = blows.last().getDamage();
    round["calculatedDamage"] = blows.last().getUnclampedLife();
    return makeJsonResponse(HttpStatus::Created, QJsonObject{{"battle", serializeBattle(battle)}, {"round", round}});
}

HttpResponse summariseBattle(const ArenaRegistry &registry, const ApiRequest &request)
{
    const ArenaBattle &battle = registry.getBattle(parsePathId(request));
    const Duel &duel = battle.getDuel();
    QStringList text = BattleLog::createPortuguese().formatLines(duel);
    const auto serializeStep = [&](qsizetype step) {
        return QJsonObject{{"message", text[step]}, {"metadata", serializeRoundMetadata(battle, step)}};
    };
    QJsonArray blows;
    for (qsizetype step = 1; step <= duel.getAttacks().size(); ++step) {
        text[step] += ';';
        blows.append(serializeStep(step));
    }
    QJsonObject json = {{"battleId", formatId(battle.getId())}, {"text", QJsonArray::fromStringList(text)}};
    QJsonArray rounds;
    if (duel.hasStarted())
        rounds << serializeStep(0) << blows;
    if (const std::optional<int> winner = duel.getWinner()) {
        QJsonObject closing = serializeStep(text.size() - 1);
        closing["winnerPlayerName"] = duel.getFighter(*winner).getName();
        json["winner"] = duel.getFighter(*winner).getName();
        rounds << closing;
    }
    json["summary"] = QJsonObject{{"rounds", rounds}};
    return makeJsonResponse(HttpStatus::Ok, json);
}

QJsonObject buildRoundsError(HttpStatus status, const QString &message)
{
    return {{"status", static_cast<int>(status)}, {"message", message}};
}

} // namespace

Dialect Dialect::createRounds()
{
    using enum ApiError::Cause;
    const QList<Route> routes = {
        {"POST", "/character", createCharacter},
        {"GET", "/character", listCharacters},
        {"GET", "/character/:id", showCharacter},
        {"POST", "/battle", createBattle, {{NotFound, HttpStatus::BadRequest}, {Unavailable, HttpStatus::BadRequest}}},
        {"PATCH", "/battle/:id", startBattle},
        {"POST", "/round", playRound, {{NotFound, HttpStatus::Unprocessable}}},
        {"GET", "/battle/summary/:id", summariseBattle},
    };
    return {"rounds", routes, buildRoundsError};
}

} // namespace duelo
