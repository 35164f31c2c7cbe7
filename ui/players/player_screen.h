#pragma once

#include "core/classroom/learning/progress.h"
#include "core/classroom/statistics/standing.h"
#include "ui/window/page.h"

namespace duelo {

/** A player's page: mastery by topic, progress over time, and what is due for revision. */
class PlayerScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty, with no button but "Back". */
    PlayerScreen() : Page({}, "star") {}

    /** Shows a player with the character of the given id. */
    void present(const Standing &standing, const QString &characterId, const Progress &progress);
};

} // namespace duelo
