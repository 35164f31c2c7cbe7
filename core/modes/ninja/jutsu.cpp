#include "core/modes/ninja/jutsu.h"

#include "core/model/failure.h"

namespace duelo {

Jutsu::Jutsu(int cost, int damage) : m_cost(cost), m_damage(damage)
{
    if (cost < 0 || cost > MaxCost)
        throw InvalidValue(tr("A jutsu costs from 0 to %1 chakra.").arg(MaxCost));
    if (damage < 0 || damage > MaxDamage)
        throw InvalidValue(tr("A jutsu deals from 0 to %1 damage.").arg(MaxDamage));
}

} // namespace duelo
