#pragma once

#include "core/match/action.h"
#include "core/model/player/character.h"
#include "core/modes/guild/adventurer.h"

#include <array>

namespace duelo {

/** The Guilda statistics of one profession. */
class GuildRole {
public:
    /** Returns the statistics of `profession`. */
    static GuildRole fromProfession(Profession profession);

    /** Returns Melee or Ranged. */
    Adventurer::Style getStyle() const { return m_style; }

    /** Returns the attack strength, before the level modifier. */
    int getStrength() const { return m_strength; }

    /** Returns the maximum health restored by one heal. */
    int getHealing() const { return m_healing; }

private:
    GuildRole(Adventurer::Style style, int strength, int healing)
        : m_style(style), m_strength(strength), m_healing(healing)
    {
    }

    Adventurer::Style m_style;
    int m_strength;
    int m_healing;
};

/**
 * The Guilda battlefield: two heroes, the serpent and the tree, and the effect of each move.
 *
 * A `targetIndex` is a seat, SerpentIndex or TreeIndex, and equals the target's index among the view's combatants.
 * The class is independent of turns and questions.
 */
class GuildField {
public:
    static constexpr int SerpentIndex = SeatCount;  ///< Target index of the Boitatá.
    static constexpr int TreeIndex = SeatCount + 1; ///< Target index of the Inheritance Tree.

    static constexpr int Length = Adventurer::RangedRange; ///< Metres from the heroes' start to the serpent.
    static constexpr int TreePosition = 10;                ///< Metres from the heroes' start.
    static constexpr int AdvanceDistance = 10;             ///< Maximum metres per advance.
    static constexpr int SerpentLevel = 8;                 ///< Constant throughout the match.
    static constexpr int TreeHealth = 2000;                ///< Twice the serpent's health.
    static constexpr int TreeDamageFactor = 10;            ///< Damage multiplier against the tree.
    static constexpr int TreeLevelReward = 6;              ///< Levels granted by destroying the tree.
    static constexpr int InitialSerpentStrength = 25;      ///< Initial attack strength of the serpent.
    static constexpr int SerpentStrengthStep = 10;         ///< Added by each increaseSerpentStrength().

    /** Both heroes start at 0 metres, in the guild. */
    GuildField(Profession first, Profession second);

    /** Returns the hero in `seat`. */
    const Adventurer &getHero(int seat) const { return m_heroes.at(seat); }

    /** Returns the Boitatá. */
    const Adventurer &getSerpent() const { return m_serpent; }

    /** Returns the Inheritance Tree. */
    const Prop &getTree() const { return m_tree; }

    /** Returns the hero, serpent or tree at `targetIndex`. */
    const Target &getTarget(int targetIndex) const;

    /** Whether the hero in `seat` is in the guild faction. */
    bool isInGuild(int seat) const;

    /** Whether both heroes are in the guild faction. */
    bool areAllies() const { return getHero(0).isAllyOf(getHero(1)); }

    /** Adds the hero in `seat` to the guild faction, or removes it. */
    void setInGuild(int seat, bool isMember);

    /** Returns the damage that the hero in `seat` would deal to a target, ignoring the distance. */
    int computeDamage(int seat, int targetIndex) const;

    /** Makes the hero in `seat` attack a target. @return the health subtracted. */
    int attack(int seat, int targetIndex);

    /** Returns the distance in metres from the hero in `seat` to a target after advance(). */
    int computeDistanceAfterAdvance(int seat, int targetIndex) const;

    /** Moves the hero in `seat` up to AdvanceDistance toward a target, stopping once it is in range. */
    void advance(int seat, int targetIndex);

    /** Returns the health that heal() would add. */
    int computeHealing(int seat, int recipientSeat) const;

    /** Makes the hero in `seat` heal itself or its ally. @return the health added. */
    int heal(int seat, int recipientSeat);

    /** Adds `levels` to the hero in `seat`. */
    void addLevels(int seat, int levels) { m_heroes.at(seat).gainLevels(levels); }

    /** Returns the damage that the serpent would now deal to the hero in `seat`. */
    int computeSerpentDamage(int seat) const { return m_serpent.computeDamage(getHero(seat), m_serpentStrength); }

    /** Makes the serpent attack the hero in `seat`. @return the health subtracted. */
    int applySerpentAttack(int seat) { return m_serpent.attack(m_heroes.at(seat), m_serpentStrength); }

    /** Adds SerpentStrengthStep to the serpent's attack strength. */
    void increaseSerpentStrength() { m_serpentStrength += SerpentStrengthStep; }

private:
    int getStrength(int seat, int targetIndex) const;

    std::array<GuildRole, SeatCount> m_roles;
    std::array<Adventurer, SeatCount> m_heroes;
    Adventurer m_serpent{Adventurer::Style::Ranged, Length};
    Prop m_tree{TreeHealth, TreePosition};
    int m_serpentStrength = InitialSerpentStrength;
};

} // namespace duelo
