#pragma once

#include <QString>

namespace duelo {

/** Returns the product version, such as "1.0.0". */
QString getVersion();

} // namespace duelo
