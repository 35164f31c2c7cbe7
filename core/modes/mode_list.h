#pragma once

#include "core/match/mode.h"

namespace duelo {

/** Returns every mode, with its text in the current language. The first is the default. */
QList<Mode> getAllModes();

/** Returns the current version of the mode with `id`, or nullopt. */
std::optional<Mode> findMode(const QString &id);

/** Returns the current or legacy mode with `id` and `rulesVersion`, for resuming a saved match; or nullopt. */
std::optional<Mode> findMode(const QString &id, int rulesVersion);

/** Returns the current version of the mode with `id`. @throws InvalidValue if there is none. */
Mode getMode(const QString &id);

} // namespace duelo
