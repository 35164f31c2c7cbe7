#pragma once

#include "core/live/live_view.h"
#include "ui/stages/stage.h"

namespace duelo {

/** The stage of a live class: both sides' characters and the vote counts. */
class LiveStage : public Stage {
    Q_OBJECT

public:
    /** The stage is empty until presentStep(). */
    LiveStage() : Stage("people", true) {}

    /** Displays a new phase of the class. On a reveal, animates both sides' attacks. */
    void presentStep(const LiveView &view);

    /** Updates the participant and vote counts without interrupting animations. */
    void presentCounts(const LiveView &view);

private:
    void animateAttacks(const LiveRound &round, const Audience &audience);
};

} // namespace duelo
