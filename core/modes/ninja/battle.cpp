#include "core/modes/ninja/battle.h"

namespace duelo {

const Ninja &Battle::fight(Ninja &first, Ninja &second) const
{
    for (int round = 0; round < AttacksPerNinja; ++round) {
        first.attack(second);
        second.attack(first);
    }
    return isFirstNinjaWinner(first, second) ? first : second;
}

bool isFirstNinjaWinner(const Ninja &first, const Ninja &second)
{
    return Ninja::isItachi(first.getName()) ||
           (!Ninja::isItachi(second.getName()) && first.getChakra() >= second.getChakra());
}

} // namespace duelo
