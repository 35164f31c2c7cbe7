#include "core/network/arena/dialect.h"

#include "core/modes/arena/battle_log.h"

namespace duelo {
namespace {

constexpr std::array AllAttributes = {Attribute::Strength, Attribute::Skill, Attribute::Intelligence};

const QString &getAttributeTitle(Attribute attribute)
{
    static const QStringList titles = {"Strength", "Skill", "Intelligence"};
    return titles[static_cast<int>(attribute)];
}

QString getClassTitle(const ArenaCharacter &character)
{
    return character.getProfessionName().at(0).toUpper() + character.getProfessionName().mid(1);
}

QJsonObject serializeAttribute(const ArenaStats &stats, Attribute attribute)
{
    return {{"name", getAttributeTitle(attribute)}, {"value", stats.getAttribute(attribute)}};
}

QJsonArray serializeImprovements(const ArenaStats &stats, const ArenaStats::Formula &formula)
{
    QJsonArray improvements;
    for (const FormulaTerm &share : formula) {
        improvements.append(QJsonObject{{"target_attribute", serializeAttribute(stats, share.getAttribute())},
                                        {"improvement", share.getPercent()}});
    }
    return improvements;
}

QString formatImprovements(const ArenaStats::Formula &formula)
{
    QStringList terms;
    for (const FormulaTerm &share : formula)
        terms << QString::number(share.getPercent()) + "% de " + getAttributeTitle(share.getAttribute());
    return terms.join('+');
}

HttpResponse createByName(ArenaRegistry &registry, const ApiRequest &request)
{
    const QJsonObject body = request.parseJsonBody();
    const QString name = ApiRequest::getStringField(body, "character_name");
    const ArenaCharacter &character =
        registry.createCharacter(name, ArenaCharacter::parseProfession(ApiRequest::getStringField(body, "class_name")));
    const ArenaStats &stats = character.getStats();
    QJsonObject attributes = {{"life", QJsonObject{{"name", "Life"}, {"value", character.getLife()}}}};
    for (const Attribute attribute : AllAttributes)
        attributes[getAttributeTitle(attribute).toLower()] = serializeAttribute(stats, attribute);
    const QJsonObject profession = {{"name", getClassTitle(character)},
                                    {"attributes", attributes},
                                    {"attack_improvement", serializeImprovements(stats, stats.getAttackFormula())},
                                    {"velocity_improvement", serializeImprovements(stats, stats.getSpeedFormula())}};
    return makeJsonResponse(
        HttpStatus::Created,
        QJsonObject{{"name", character.getName()}, {"class", profession}, {"is_alive", character.isAlive()}});
}

HttpResponse listNames(const ArenaRegistry &registry, const ApiRequest & /*request*/)
{
    QJsonArray characters;
    for (const ArenaCharacter &character : registry.getCharacters())
        characters.append(QJsonObject{
            {"name", character.getName()}, {"class", getClassTitle(character)}, {"is_alive", character.isAlive()}});
    return makeJsonResponse(HttpStatus::Ok, characters);
}

HttpResponse showByName(const ArenaRegistry &registry, const ApiRequest &request)
{
    const ArenaCharacter &character = registry.getCharacterByName(request.getSegments().last());
    const ArenaStats &stats = character.getStats();
    // This dialect gives each attribute's title where its value would be, so the numbers have a field of their own.
    QJsonObject json = {{"name", character.getName()},
                        {"class", getClassTitle(character)},
                        {"life", "Life"},
                        {"attack", formatImprovements(stats.getAttackFormula())},
                        {"velocity", formatImprovements(stats.getSpeedFormula())}};
    QJsonObject numbers = {
        {"life", character.getLife()}, {"attack", stats.getAttack()}, {"velocity", stats.getSpeed()}};
    for (const Attribute attribute : AllAttributes) {
        const QString field = getAttributeTitle(attribute).toLower();
        json.insert(field, getAttributeTitle(attribute));
        numbers.insert(field, stats.getAttribute(attribute));
    }
    json.insert("attributes", numbers);
    return makeJsonResponse(HttpStatus::Ok, json);
}

HttpResponse playGame(ArenaRegistry &registry, const ApiRequest &request)
{
    const QJsonObject body = request.parseJsonBody();
    const QString first = ApiRequest::getStringField(body, "character_a");
    const QString second = ApiRequest::getStringField(body, "character_b");
    if (first.compare(second, Qt::CaseInsensitive) == 0)
        throw ApiError(ApiError::Cause::Invalid, ArenaRegistry::tr("A battle needs two different characters."));
    const QUuid firstId = registry.getCharacterByName(first).getId();
    const ArenaBattle &battle = registry.playBattle(firstId, registry.getCharacterByName(second).getId());
    return makeJsonResponse(HttpStatus::Ok,
                            QJsonArray::fromStringList(BattleLog::createPortuguese().formatLines(battle.getDuel())));
}

QJsonObject buildSimpleError(HttpStatus /*status*/, const QString &message)
{
    return {{"message", message}};
}

} // namespace

Dialect Dialect::createSimple()
{
    const QList<Route> routes = {
        {"POST", "/character", createByName, {{ApiError::Cause::MalformedBody, HttpStatus::Unprocessable}}},
        {"GET", "/character", listNames},
        {"GET", "/character/:name", showByName},
        {"POST", "/game/start", playGame},
    };
    return {"simple", routes, buildSimpleError};
}

} // namespace duelo
