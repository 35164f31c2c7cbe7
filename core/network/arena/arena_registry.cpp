#include "core/network/arena/arena_registry.h"

#include "core/model/random.h"
#include "core/network/arena/api_error.h"

namespace duelo {
namespace {

QString generateName(Random &random)
{
    static const QStringList animals = {"Onca", "Tatu",   "Mico", "Tucano", "Coruja", "Camaleao",
                                        "Anta", "Jacare", "Boto", "Arara",  "Quati",  "Capivara"};
    static const QStringList epithets = {"Veloz", "Feroz",   "Audaz",    "Sagaz",   "Tenaz",    "Voraz",
                                         "Leal",  "Valente", "Elegante", "Errante", "Prudente", "Gigante"};
    const QString &animal = animals[random.generateInt(0, static_cast<int>(animals.size()) - 1)];
    return animal + '_' + epithets[random.generateInt(0, static_cast<int>(epithets.size()) - 1)];
}

} // namespace

ArenaRegistry::ArenaRegistry(std::unique_ptr<ArenaStore> store, quint32 seed) : m_store(std::move(store)), m_seed(seed)
{
    addToCache(m_store->loadCharacters());
    for (const ArenaBattle &stored : m_store->loadBattles([this](const QUuid &id) { return getCharacter(id); }))
        addToCache(stored);
}

const ArenaCharacter &ArenaRegistry::getCharacter(const QUuid &id) const
{
    const qsizetype index = m_indexById.value(id, -1);
    if (index < 0)
        throw ApiError(ApiError::Cause::NotFound,
                       tr("No character has the id %1.").arg(id.toString(QUuid::WithoutBraces)));
    return m_characters[index];
}

const ArenaCharacter &ArenaRegistry::getCharacterByName(const QString &name) const
{
    const qsizetype index = m_indexByName.value(name.toLower(), -1);
    if (index < 0)
        throw ApiError(ApiError::Cause::NotFound,
                       tr("No character is named \"%1\".").arg(name.left(2 * ArenaCharacter::MaxNameLength)));
    return m_characters[index];
}

const ArenaBattle &ArenaRegistry::getBattle(const QUuid &id) const
{
    const qsizetype index = m_battleIndexById.value(id, -1);
    if (index < 0)
        throw ApiError(ApiError::Cause::NotFound,
                       tr("No battle has the id %1.").arg(id.toString(QUuid::WithoutBraces)));
    return m_battles[index];
}

const ArenaCharacter &ArenaRegistry::createCharacter(const QString &name, Profession profession)
{
    const ArenaCharacter character(QUuid::createUuid(), name, profession);
    if (m_indexByName.contains(name.toLower()))
        throw ApiError(ApiError::Cause::Duplicate, tr("The name %1 is taken. Choose another.").arg(name));
    if (m_characters.size() >= MaxCharacters) {
        throw ApiError(ApiError::Cause::LimitReached,
                       tr("The arena is full, with %1 characters. Start a new one to create more.").arg(MaxCharacters));
    }
    m_store->addCharacters({character});
    addToCache({character});
    return m_characters.last();
}

void ArenaRegistry::generateCharacters(int count)
{
    Random random(m_seed);
    QList<ArenaCharacter> newCharacters;
    QSet<QString> names;
    while (m_characters.size() + newCharacters.size() < std::min(count, MaxCharacters)) {
        QString name = generateName(random);
        for (QString separator = "_"; m_indexByName.contains(name.toLower()) || names.contains(name); separator.clear())
            name += separator + QChar('A' + random.generateInt(0, 'Z' - 'A'));
        names.insert(name);
        const int profession = random.generateInt(0, static_cast<int>(ArenaCharacter::getProfessionNames().size()) - 1);
        newCharacters.append({QUuid::createUuid(), name, static_cast<Profession>(profession)});
    }
    m_store->addCharacters(newCharacters);
    addToCache(newCharacters);
}

const ArenaBattle &ArenaRegistry::createBattle(const QUuid &first, const QUuid &second)
{
    return commitBattle(buildBattle(first, second));
}

const ArenaBattle &ArenaRegistry::startBattle(const QUuid &battleId)
{
    ArenaBattle battle = getBattle(battleId);
    Random random = createRandom(battle);
    battle.start(random);
    return commitBattle(battle);
}

const ArenaBattle &ArenaRegistry::playRound(const QUuid &battleId, const QUuid &attacker, const QUuid &defender)
{
    ArenaBattle battle = getBattle(battleId);
    Random random = createRandom(battle);
    battle.strike(attacker, defender, random);
    return commitBattle(battle);
}

const ArenaBattle &ArenaRegistry::playBattle(const QUuid &first, const QUuid &second)
{
    ArenaBattle battle = buildBattle(first, second);
    Random random = createRandom(battle);
    battle.start(random);
    const std::array ids{first, second};
    while (!battle.getDuel().getWinner()) {
        random = createRandom(battle);
        battle.strike(ids.at(battle.getDuel().getTurn()), ids.at(1 - battle.getDuel().getTurn()), random);
    }
    return commitBattle(battle);
}

ArenaBattle ArenaRegistry::buildBattle(const QUuid &first, const QUuid &second) const
{
    if (first == second)
        throw ApiError(ApiError::Cause::Invalid, tr("A battle needs two different characters."));
    for (const ArenaCharacter &character : {getCharacter(first), getCharacter(second)}) {
        if (!character.isAlive())
            throw ApiError(ApiError::Cause::Unavailable, tr("%1 is dead, and cannot fight.").arg(character.getName()));
        if (m_idsInBattle.contains(character.getId()))
            throw ApiError(ApiError::Cause::Unavailable,
                           tr("%1 must first finish another battle.").arg(character.getName()));
    }
    return {QUuid::createUuid(), getCharacter(first), getCharacter(second)};
}

Random ArenaRegistry::createRandom(const ArenaBattle &battle) const
{
    // Each step has its own generator, so neither other clients nor a restart can change a battle's rolls.
    std::seed_seq seedSequence{m_seed, static_cast<quint32>(m_battleIndexById.value(battle.getId(), m_battles.size())),
                               static_cast<quint32>(battle.getStamps().size())};
    std::array<quint32, 1> seed{};
    seedSequence.generate(seed.begin(), seed.end());
    return Random(seed[0]);
}

const ArenaBattle &ArenaRegistry::commitBattle(const ArenaBattle &battle)
{
    m_store->saveBattle(battle);
    return addToCache(battle);
}

const ArenaBattle &ArenaRegistry::addToCache(const ArenaBattle &battle)
{
    for (const ArenaCharacter &character : {battle.getCharacter(0), battle.getCharacter(1)}) {
        m_characters[m_indexById.value(character.getId())] = character;
        if (battle.getDuel().getWinner())
            m_idsInBattle.remove(character.getId());
        else
            m_idsInBattle.insert(character.getId());
    }
    if (const qsizetype index = m_battleIndexById.value(battle.getId(), -1); index >= 0)
        return m_battles[index] = battle;
    m_battleIndexById.insert(battle.getId(), m_battles.size());
    return m_battles.emplaceBack(battle);
}

void ArenaRegistry::addToCache(const QList<ArenaCharacter> &characters)
{
    for (const ArenaCharacter &character : characters) {
        m_indexById.insert(character.getId(), m_characters.size());
        m_indexByName.insert(character.getName().toLower(), m_characters.size());
        m_characters.append(character);
    }
}

} // namespace duelo
