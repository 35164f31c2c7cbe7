#pragma once

#include "tests/ui/support/game_driver.h"

namespace duelo::test {

/**
 * Stores the class 2A of five students, and an unfinished live lesson of it whose seats are two of them, the guest Ze
 * and a team. All but the second were right on the first question, and the second question is open.
 */
void storeLiveClass(const GameDriver &game);

/** Selects `row` in the first table of the current screen. */
void selectLiveRow(GameDriver &game, int row);

} // namespace duelo::test
