#pragma once

#include "core/modes/guild/target.h"

#include <QSet>
#include <QString>

namespace duelo {

/** A character of the RPG combat kata: it has a level, a range and factions, and can attack and heal. */
class Adventurer : public Target {
public:
    /** The combat style, which determines the range. */
    enum class Style { Melee, Ranged };

    static constexpr int FullHealth = 1000;    ///< Initial and maximum health.
    static constexpr int MeleeRange = 2;       ///< In metres.
    static constexpr int RangedRange = 20;     ///< In metres.
    static constexpr int LevelGap = 5;         ///< Minimum level difference that modifies damage.
    static constexpr int LevelGapPercent = 50; ///< Percentage by which that difference modifies damage.

    /** Starts with FullHealth, at level 1 and in no faction. */
    explicit Adventurer(Style style = Style::Melee, int position = 0) : Target(FullHealth, position), m_style(style) {}

    /** Whether the health is above 0. */
    bool isAlive() const { return getHealth() > 0; }

    /** Returns the level, which starts at 1. */
    int getLevel() const { return m_level; }

    /** Adds `levels` to the level; a negative value is ignored. */
    void gainLevels(int levels);

    /** Returns the attack range, in metres. */
    int getRange() const { return m_style == Style::Melee ? MeleeRange : RangedRange; }

    /** Whether the distance to `target` is at most getRange(). */
    bool isInRange(const Target &target) const { return getDistanceTo(target) <= getRange(); }

    /** Moves up to `metres` toward `target`, stopping once it is in range. Does nothing if dead. */
    void moveToward(const Target &target, int metres);

    /** Joins `faction`, keeping any other membership. */
    void joinFaction(const QString &faction) { m_factions.insert(faction); }

    /** Leaves `faction`; does nothing if not a member. */
    void leaveFaction(const QString &faction) { m_factions.remove(faction); }

    /** Whether it is a member of `faction`. */
    bool isMemberOf(const QString &faction) const { return m_factions.contains(faction); }

    /** Whether `other` is a different adventurer that shares a faction. */
    bool isAllyOf(const Adventurer &other) const { return &other != this && m_factions.intersects(other.m_factions); }

    /**
     * Returns 0 for itself or an ally; 100 - LevelGapPercent if `attacker` is at least LevelGap levels lower; 100 +
     * LevelGapPercent if at least LevelGap levels higher; otherwise 100.
     */
    int getDamagePercent(const Adventurer &attacker) const override;

    /** Returns the damage of an attack of `strength` on `target`, rounded down, ignoring the distance. */
    int computeDamage(const Target &target, int strength) const;

    /** Attacks `target` if alive and in range. @return the health subtracted. */
    int attack(Target &target, int strength) const;

    /** Returns the health that heal() would add: 0 unless both are alive and `recipient` is itself or an ally. */
    int computeHealing(const Adventurer &recipient, int amount) const;

    /** Heals `recipient` at any distance, up to FullHealth. @return the health added. */
    int heal(Adventurer &recipient, int amount) const;

private:
    Style m_style;
    int m_level = 1;
    QSet<QString> m_factions;
};

} // namespace duelo
