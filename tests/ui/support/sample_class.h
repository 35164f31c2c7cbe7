#pragma once

#include "core/storage/store.h"
#include "tests/ui/support/game_driver.h"

namespace duelo::test {

/** Registers players with these nicknames, each with a fictional name and every detail. */
QList<Player> enrol(Store &store, const QStringList &nicknames);

/** Stores a classic match in which the loser misses the first of several questions, and the winner gets the rest. */
void storeWin(Store &store, const Player &winner, const Player &loser, const Questions &questions,
              const QUuid &matchId = QUuid::createUuid());

/** Twelve fictional players with two weeks of matches on the built-in bank. The earlier ones know more. */
QList<Player> fillSampleClass(Store &store);

/** What a screen reader hears of each row of the table of this name, its cells joined by " | ". */
QStringList formatRows(GameDriver &game, const QString &table);

} // namespace duelo::test
