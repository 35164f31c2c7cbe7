#pragma once

#include "core/modes/ninja/ninja.h"

namespace duelo {

/** A fight between two ninjas. */
class Battle {
public:
    static constexpr int AttacksPerNinja = 3; ///< Number of attacks per ninja.

    /** Runs AttacksPerNinja alternating attacks for each ninja. @return the winner, by isFirstNinjaWinner(). */
    const Ninja &fight(Ninja &first, Ninja &second) const;
};

/** Whether `first` wins: a ninja named Itachi always does; otherwise more chakra wins, and `first` wins a tie. */
bool isFirstNinjaWinner(const Ninja &first, const Ninja &second);

} // namespace duelo
