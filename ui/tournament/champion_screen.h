#pragma once

#include "core/classroom/tournament/tournament.h"
#include "ui/window/screen.h"

namespace duelo {

/** The winner of a tournament, on the victory scene. */
class ChampionScreen : public Screen {
    Q_OBJECT

public:
    /** Takes a finished tournament, and the id of the character that stands for its champion. */
    ChampionScreen(const Tournament &tournament, const QString &characterId);
};

} // namespace duelo
