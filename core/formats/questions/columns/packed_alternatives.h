#pragma once

#include "core/formats/table/table.h"

namespace duelo {

/**
 * Converts a `table` whose alternatives share one cell, under a header such as "options", into one with a lettered
 * column for each. Returns any other table unchanged.
 */
Table splitPackedAlternatives(const Table &table);

} // namespace duelo
