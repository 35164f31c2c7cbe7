#pragma once

#include "core/formats/questions/parsing/notes.h"

namespace duelo {

/**
 * The notes of the shipped question with `statement`, or nullopt.
 * Parses only the matching rows, since parsing all of them takes longer than reading a small bank.
 */
std::optional<Notes> findShippedNotes(const QString &statement);

} // namespace duelo
