#pragma once

#include "core/model/question/question.h"

#include <optional>

namespace duelo {

/** `question` without the letters typed before its alternatives ("a) ", "B. "), if all have theirs, in order. */
Question removeTypedLetters(const Question &question);

/**
 * Rewrites the alternatives that refer to others by letter or position ("A e B", "None of the above") with the texts
 * that they refer to, so that any order is valid. Nullopt if a reference cannot be resolved with certainty.
 */
std::optional<Question> expandAlternativeReferences(const Question &question);

} // namespace duelo
