#pragma once

#include <QString>

namespace duelo {

/** Normalises `rawName` to a language id: "C++" gives "cpp". An unknown name is returned in lower case. */
QString getProgrammingLanguageId(const QString &rawName);

/** The display name for `id`: "cpp" gives "C++". */
QString getProgrammingLanguageName(const QString &id);

} // namespace duelo
