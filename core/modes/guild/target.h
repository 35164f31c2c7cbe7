#pragma once

#include <cstdlib>

namespace duelo {

class Adventurer;

/** An attackable entity with health and a one-dimensional position in metres. */
class Target {
public:
    /** Allows deletion through a base-class pointer. */
    virtual ~Target() = default;

    /** Returns the health, in [0, getMaxHealth()]. */
    int getHealth() const { return m_health; }

    /** Returns the initial health. */
    int getMaxHealth() const { return m_maxHealth; }

    /** Returns the position, in metres. */
    int getPosition() const { return m_position; }

    /** Returns the absolute distance to `other`, in metres. */
    int getDistanceTo(const Target &other) const { return std::abs(m_position - other.m_position); }

    /** Returns the percentage of the strength of `attacker` that it takes as damage; 0 if immune to `attacker`. */
    virtual int getDamagePercent(const Adventurer &attacker) const = 0;

protected:
    /** Starts with full health. */
    Target(int health, int position) : m_health(health), m_maxHealth(health), m_position(position) {}

private:
    // Only Adventurer modifies health and position, after it checks the combat rules.
    friend class Adventurer;

    int m_health;
    int m_maxHealth;
    int m_position;
};

/** An inanimate target, such as a tree. It has no faction, and no methods to attack or be healed. */
class Prop : public Target {
public:
    /** `health` has no upper limit; the tree has 2000. */
    explicit Prop(int health, int position = 0) : Target(health, position) {}

    /** Whether its health has reached 0. */
    bool isDestroyed() const { return getHealth() == 0; }

    /** Returns 100, because a prop has no level or faction. */
    int getDamagePercent(const Adventurer & /*attacker*/) const override { return 100; }
};

} // namespace duelo
