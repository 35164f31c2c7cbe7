#pragma once

namespace duelo {

/** The exit code with which duelo-sound asks to be started again, because the default audio output has changed. */
constexpr int OutputChangedExitCode = 75;

} // namespace duelo
