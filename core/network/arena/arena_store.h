#pragma once

#include "core/network/arena/arena_battle.h"

namespace duelo {

/** Persists the arena's characters and battles. This base class stores nothing. */
class ArenaStore {
public:
    /** Stores are owned through this base class. */
    virtual ~ArenaStore() = default;

    /** Every character in order of creation, with full life; lost life is derived from the battles. */
    virtual QList<ArenaCharacter> loadCharacters() { return {}; }

    /** Every battle in order of creation. */
    virtual QList<ArenaBattle> loadBattles(const ArenaBattle::Lookup & /*lookup*/) { return {}; }

    /** Stores all of `characters`, or throws a Failure and stores none. */
    virtual void addCharacters(const QList<ArenaCharacter> & /*characters*/) {}

    /** Stores a new or changed battle, or throws a Failure. */
    virtual void saveBattle(const ArenaBattle & /*battle*/) {}
};

} // namespace duelo
