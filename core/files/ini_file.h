#pragma once

#include "core/files/atomic_write.h"

#include <QVariantMap>

#include <optional>

namespace duelo {

/** Parses an INI file into "section/name" keys. A missing file is empty. @return nothing if the file is malformed. */
std::optional<QVariantMap> readIniFile(const QString &path);

/**
 * Writes `values` as strings in the INI dialect of QSettings, creating the directory if necessary.
 *
 * QSettings::sync() is not used, since on a full disk it replaces the file with an empty one and reports no error.
 */
[[nodiscard]] WriteResult writeIniFile(const QString &path, const QVariantMap &values,
                                       QFile::Permissions permissions = {});

} // namespace duelo
