#pragma once

#include <QCoreApplication>

namespace duelo {

/** An immutable ninja technique: its chakra cost and its damage. */
class Jutsu {
    Q_DECLARE_TR_FUNCTIONS(Jutsu)

public:
    static constexpr int MaxCost = 5;    ///< In chakra.
    static constexpr int MaxDamage = 10; ///< In chakra.

    /** @throws InvalidValue unless `cost` is in [0, MaxCost] and `damage` is in [0, MaxDamage]. */
    Jutsu(int cost, int damage);

    /** Returns the chakra that each use consumes. */
    int getCost() const { return m_cost; }

    /** Returns the chakra that a hit subtracts from the opponent. */
    int getDamage() const { return m_damage; }

private:
    const int m_cost;
    const int m_damage;
};

} // namespace duelo
