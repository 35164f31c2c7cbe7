#pragma once

#include "core/match/match.h"

namespace duelo {

/**
 * Serializes why a match ended: the facts of its Ending or, if it has none, its reason with placeholders for the
 * nicknames.
 */
QString serializeReason(const Outcome &outcome, const Contestants &contestants);

/**
 * Formats `stored` in the current language and with the current nicknames. Also accepts the sentences that version 1.0
 * stored.
 */
QString formatStoredReason(const QString &cause, const QString &stored, const Contestants &contestants);

} // namespace duelo
