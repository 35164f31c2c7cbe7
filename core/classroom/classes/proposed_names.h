#pragma once

#include "core/model/player/names.h"

#include <QSet>

namespace duelo {

/** Normalises the number, order and case of `rawName`: "12. SILVA, ANA DA" becomes "Ana da Silva". */
QString normalizeListName(const QString &rawName);

/**
 * The first nickname derived from `name` whose key is not in `takenKeys`. Tries the first name, then the first name
 * with one surname, then the full name, then the first name with a number.
 */
Nickname proposeNickname(const PersonName &name, const QSet<QString> &takenKeys);

} // namespace duelo
