#pragma once

#include <QString>

namespace duelo {

/** Resolves Moodle's multi-language markup in `text`: each passage keeps the current language, else its first. */
QString resolveMultilang(const QString &text);

} // namespace duelo
