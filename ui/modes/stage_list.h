#pragma once

namespace duelo {

class Mode;
class Stage;

/** Creates the Stage subclass registered for `mode`, or a plain Stage if there is none. The caller owns it. */
Stage *createStage(const Mode &mode);

} // namespace duelo
