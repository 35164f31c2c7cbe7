#pragma once

#include "core/network/arena/arena_store.h"

#include <QHash>
#include <QSet>

#include <memory>

namespace duelo {

/**
 * Every character and battle of the arena service, shared by all dialects.
 *
 * A change is written to the store before memory, so a call that throws changes nothing. Invalid operations throw
 * ApiError. Not thread-safe; a returned reference is valid until the next change.
 */
class ArenaRegistry {
    Q_DECLARE_TR_FUNCTIONS(ArenaRegistry)

public:
    /** Also bounds the number of battles, since each one kills a character or keeps two unavailable. */
    static constexpr int MaxCharacters = 100'000;

    /** Loads the content of `store`. `seed` determines every roll. */
    ArenaRegistry(std::unique_ptr<ArenaStore> store, quint32 seed);

    /** In order of creation. */
    const QList<ArenaCharacter> &getCharacters() const { return m_characters; }

    /** In order of creation. */
    const QList<ArenaBattle> &getBattles() const { return m_battles; }

    /** One character by id. */
    const ArenaCharacter &getCharacter(const QUuid &id) const;

    /** One character by name, ignoring case. */
    const ArenaCharacter &getCharacterByName(const QString &name) const;

    /** One battle by id. */
    const ArenaBattle &getBattle(const QUuid &id) const;

    /** Creates a character. `name` must be unique, ignoring case. */
    const ArenaCharacter &createCharacter(const QString &name, Profession profession);

    /** Generates characters until there are `count`. */
    void generateCharacters(int count);

    /** Creates an unstarted battle between two different living characters that are in no other battle. */
    const ArenaBattle &createBattle(const QUuid &first, const QUuid &second);

    /** Rolls for the first turn of a battle. */
    const ArenaBattle &startBattle(const QUuid &battleId);

    /** Plays one blow of a battle. */
    const ArenaBattle &playRound(const QUuid &battleId, const QUuid &attacker, const QUuid &defender);

    /** Creates a battle and plays it to the end, as one change. */
    const ArenaBattle &playBattle(const QUuid &first, const QUuid &second);

private:
    ArenaBattle buildBattle(const QUuid &first, const QUuid &second) const;
    Random createRandom(const ArenaBattle &battle) const;
    const ArenaBattle &commitBattle(const ArenaBattle &battle);
    const ArenaBattle &addToCache(const ArenaBattle &battle);
    void addToCache(const QList<ArenaCharacter> &characters);

    std::unique_ptr<ArenaStore> m_store;
    quint32 m_seed;
    QList<ArenaCharacter> m_characters;
    QList<ArenaBattle> m_battles;
    QHash<QUuid, qsizetype> m_indexById;
    QHash<QString, qsizetype> m_indexByName;
    QHash<QUuid, qsizetype> m_battleIndexById;
    QSet<QUuid> m_idsInBattle;
};

} // namespace duelo
