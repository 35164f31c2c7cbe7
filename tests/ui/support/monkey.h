#pragma once

#include "tests/ui/support/game_driver.h"

#include <QMap>

namespace duelo::test {

/** Sends seeded random clicks, keys and resizes to the game, and throws at a dead end or a broken rule. */
class Monkey {
public:
    /** The same seed gives the same choices. */
    Monkey(GameDriver &game, quint32 seed);

    /** Does one random thing, and checks the game after it. */
    void step();

    /** Presses its way back to the start screen; throws if there is no way. */
    void returnHome();

    /** How many steps were taken on each class of screen and of stage. */
    const QMap<QString, int> &visits() const { return m_visits; }

private:
    QWidgetList controls() const;
    void clickControl(bool shunsExits);
    void typeText();
    void pressKey();
    void settle();
    void check();

    GameDriver &m_game;
    Random m_random;
    QMap<QString, int> m_visits;
};

} // namespace duelo::test
