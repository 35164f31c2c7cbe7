#pragma once

#include <QFile>

#include <expected>

namespace duelo {

/** Success, or the operating system's description of the error. */
using WriteResult = std::expected<void, QString>;

/**
 * Replaces the file at `path` with `bytes`. On any error, the file keeps its previous content.
 *
 * Every file except databases and logs is written through this function. Without `permissions`, the file keeps its
 * own.
 */
[[nodiscard]] WriteResult writeFileAtomically(const QString &path, const QByteArray &bytes,
                                              QFile::Permissions permissions = {});

} // namespace duelo
