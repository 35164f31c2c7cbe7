#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** Serializes `questions` as Moodle XML. */
QString toMoodleXml(const Questions &questions);

/** Serializes `questions` as GIFT. */
QString toGift(const Questions &questions);

} // namespace duelo
