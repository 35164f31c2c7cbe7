#include "core/modes/guild/adventurer.h"

#include <algorithm>
#include <limits>

namespace duelo {

void Adventurer::gainLevels(int levels)
{
    m_level += std::max(0, levels);
}

void Adventurer::moveToward(const Target &target, int metres)
{
    if (!isAlive() || isInRange(target))
        return;
    const int distance = std::clamp(metres, 0, getDistanceTo(target) - getRange());
    m_position += target.getPosition() > m_position ? distance : -distance;
}

int Adventurer::getDamagePercent(const Adventurer &attacker) const
{
    if (&attacker == this || isAllyOf(attacker))
        return 0;
    if (m_level - attacker.m_level >= LevelGap)
        return 100 - LevelGapPercent;
    return attacker.m_level - m_level >= LevelGap ? 100 + LevelGapPercent : 100;
}

int Adventurer::computeDamage(const Target &target, int strength) const
{
    const qint64 damage = qint64{strength} * target.getDamagePercent(*this) / 100;
    return static_cast<int>(std::clamp<qint64>(damage, 0, std::numeric_limits<int>::max()));
}

int Adventurer::attack(Target &target, int strength) const
{
    if (!isAlive() || !isInRange(target))
        return 0;
    const int lost = std::min(computeDamage(target, strength), target.m_health);
    target.m_health -= lost;
    return lost;
}

int Adventurer::computeHealing(const Adventurer &recipient, int amount) const
{
    if (!isAlive() || !recipient.isAlive() || (&recipient != this && !isAllyOf(recipient)))
        return 0;
    return std::clamp(amount, 0, FullHealth - recipient.getHealth());
}

int Adventurer::heal(Adventurer &recipient, int amount) const
{
    const int gained = computeHealing(recipient, amount);
    recipient.m_health += gained;
    return gained;
}

} // namespace duelo
