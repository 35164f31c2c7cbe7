#pragma once

#include <QString>

namespace duelo {

/**
 * Searches for perguntas.csv in `workingDir`, `programDir`, the source tree of the build and the installation
 * directories, in that order. Returns the expected path if none has it.
 */
QString findDefaultBankPath(const QString &workingDir, const QString &programDir);

} // namespace duelo
