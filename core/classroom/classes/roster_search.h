#pragma once

#include "core/classroom/classes/student.h"

#include <optional>

namespace duelo {

/**
 * The student of `roster` whose nickname or full name is `typedName`, ignoring case and accents.
 * @throws InvalidValue if `typedName` is not a valid Nickname.
 */
std::optional<Student> findStudentByName(const QList<Student> &roster, const QString &typedName);

} // namespace duelo
