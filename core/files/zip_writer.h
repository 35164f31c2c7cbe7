#pragma once

#include <QMap>

namespace duelo {

/** Builds a zip archive in memory from `entries`, which maps entry names to contents. */
QByteArray createZipArchive(const QMap<QString, QByteArray> &entries);

} // namespace duelo
