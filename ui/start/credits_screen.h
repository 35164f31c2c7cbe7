#pragma once

#include "ui/window/page.h"

namespace duelo {

/** "Developers": who made the game, and what it is built on. */
class CreditsScreen : public Page {
    Q_OBJECT

public:
    /** Shows the version too. */
    CreditsScreen();
};

} // namespace duelo
