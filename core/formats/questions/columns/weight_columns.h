#pragma once

#include "core/formats/table/table.h"

namespace duelo {

/**
 * Converts a `table` that has a weight or true/false column for each alternative into one with lettered alternatives
 * and a key column. A table with no header gets one on line 0. Returns any other table unchanged.
 */
Table convertWeightsToKeyColumn(const Table &table);

} // namespace duelo
