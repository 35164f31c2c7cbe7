#pragma once

#include "core/modes/arena/arena_stats.h"

#include <algorithm>

namespace duelo {

/** An Arena participant: a name, a profession and the remaining life. */
class Fighter {
public:
    /** Initializes the life to the maximum of `profession`. */
    Fighter(QString name, Profession profession)
        : m_name(std::move(name)), m_profession(profession), m_life(getStats().getLife())
    {
    }

    /** Returns the name used in the battle log. */
    const QString &getName() const { return m_name; }

    /** Returns the profession, which selects getStats(). */
    Profession getProfession() const { return m_profession; }

    /** Returns the statistics of the profession. */
    const ArenaStats &getStats() const { return ArenaStats::fromProfession(m_profession); }

    /** Returns the life, from 0 to the profession's maximum. */
    int getLife() const { return m_life; }

    /** Whether the life is above 0. */
    bool isAlive() const { return m_life > 0; }

    /** Subtracts `damage` from the life, clamped at 0. */
    void takeDamage(int damage) { m_life -= std::clamp(damage, 0, m_life); }

private:
    QString m_name;
    Profession m_profession;
    int m_life;
};

} // namespace duelo
