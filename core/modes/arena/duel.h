#pragma once

#include "core/modes/arena/fighter.h"

#include <optional>

namespace duelo {

class Random;

/** The result of one attack in a duel. */
class AttackResult {
public:
    /** `attacker` is side 0 or 1; `lifeBefore` is the defender's life before the attack. */
    AttackResult(int attacker, int damage, int lifeBefore)
        : m_attacker(attacker), m_damage(damage), m_lifeBefore(lifeBefore)
    {
    }

    /** Returns the attacking side. */
    int getAttacker() const { return m_attacker; }

    /** Returns the defending side. */
    int getDefender() const { return 1 - m_attacker; }

    /** Returns the rolled damage, which may exceed the defender's life. */
    int getDamage() const { return m_damage; }

    /** Returns the defender's previous life minus the damage; it may be negative. */
    int getUnclampedLife() const { return m_lifeBefore - m_damage; }

    /** Returns the defender's life after the attack, clamped at 0. */
    int getRemainingLife() const { return std::max(0, getUnclampedLife()); }

    /** Returns the damage, capped at the defender's previous life. */
    int getLifeLost() const { return m_lifeBefore - getRemainingLife(); }

private:
    int m_attacker;
    int m_damage;
    int m_lifeBefore;
};

/**
 * A duel between sides 0 and 1: speed rolls, then alternating attacks until a life reaches 0.
 *
 * Each step has an overload that rolls and one that takes the result, so that a stored duel can be replayed.
 * An out-of-order step or an out-of-range roll throws InvalidValue and leaves the state unchanged.
 */
class Duel {
    Q_DECLARE_TR_FUNCTIONS(Duel)

public:
    /** The speed rolls, indexed by side. */
    using Rolls = std::array<int, 2>;

    /** The fighters keep their current life. @throws InvalidValue if either has none. */
    Duel(Fighter first, Fighter second);

    /** Rolls each side's speed in [0, speed], repeating on a tie. The higher roll starts. */
    void start(Random &random);

    /** Starts with predetermined `rolls`. */
    void start(const Rolls &rolls);

    /** Rolls the current side's damage in [0, attack], applies it and passes the turn. */
    AttackResult performAttack(Random &random);

    /** Applies a predetermined `damage` and passes the turn. */
    AttackResult performAttack(int damage);

    /** Passes the turn without attacking. */
    void skipTurn();

    /** Returns the fighter on `side`, with its current life. */
    const Fighter &getFighter(int side) const { return m_fighters.at(side); }

    /** Whether the speeds have been rolled. */
    bool hasStarted() const { return m_speedRolls[0] != m_speedRolls[1]; }

    /** Returns the speed rolls that selected the starting side. */
    const Rolls &getSpeedRolls() const { return m_speedRolls; }

    /** Returns the side with the higher speed roll. */
    int getStarter() const { return m_speedRolls[1] > m_speedRolls[0] ? 1 : 0; }

    /** Returns the side that attacks next. */
    int getTurn() const { return m_turn; }

    /** Returns the attacks so far, oldest first. */
    const QList<AttackResult> &getAttacks() const { return m_attacks; }

    /** Returns the surviving side; nullopt while both are alive. */
    std::optional<int> getWinner() const;

private:
    void requireInProgress() const;

    std::array<Fighter, 2> m_fighters;
    Rolls m_speedRolls{};
    int m_turn = 0;
    QList<AttackResult> m_attacks;
};

} // namespace duelo
