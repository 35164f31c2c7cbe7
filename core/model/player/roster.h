#pragma once

#include "core/model/player/character.h"

#include <QList>

#include <optional>

namespace duelo {

/** The built-in characters, loaded from resources/roster.json. */
class Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    /** Returns every character, at full life, with its texts in the current language. */
    static QList<Character> getAll();

    /** Returns the character with `id`, or nullopt. */
    static std::optional<Character> findById(const QString &id);

    /** Returns the character with `id`. @throws InvalidValue if there is none. */
    static Character getById(const QString &id);
};

} // namespace duelo
