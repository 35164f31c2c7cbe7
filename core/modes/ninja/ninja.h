#pragma once

#include "core/modes/ninja/jutsu.h"

namespace duelo {

/** A fighter who spends chakra to attack, and loses it when hit. */
class Ninja {
public:
    static constexpr int FullChakra = 100; ///< Initial chakra.

    /** Starts with FullChakra. */
    Ninja(QString name, const Jutsu &jutsu) : m_name(std::move(name)), m_jutsu(jutsu) {}

    /** Whether `name` is "Itachi", ignoring case, surrounding whitespace and Unicode normalization form. */
    static bool isItachi(const QString &name);

    /** Returns the name. */
    const QString &getName() const { return m_name; }

    /** Returns the jutsu used for every attack. */
    const Jutsu &getJutsu() const { return m_jutsu; }

    /** Returns the remaining chakra. */
    int getChakra() const { return m_chakra; }

    /** Pays the jutsu's cost and applies its damage to `opponent`. */
    void attack(Ninja &opponent);

    /** Pays the jutsu's cost without dealing damage. */
    void missAttack();

    /** Subtracts `damage` from the chakra; a negative value is ignored. */
    void receiveBlow(int damage);

private:
    void payCost();

    QString m_name;
    Jutsu m_jutsu;
    int m_chakra = FullChakra;
};

} // namespace duelo
