#pragma once

#include <QString>

namespace duelo::test {

/** The absolute path of a file of the source tree. Tests only read there. */
QString getSourcePath(const QString &relative);

/** The absolute path of a built program, such as "duelo-cli". */
QString getProgramPath(const QString &name);

/** The bytes of a file; throws if it cannot be read. */
QByteArray readFile(const QString &path);

/** Writes a file, making its folder, and returns its path; throws if it cannot. */
QString writeFile(const QString &path, const QByteArray &bytes);

} // namespace duelo::test
