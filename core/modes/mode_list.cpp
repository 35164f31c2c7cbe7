#include "core/modes/mode_list.h"

#include "core/model/failure.h"
#include "core/modes/arena/arena_rules.h"
#include "core/modes/clash/clash_rules.h"
#include "core/modes/classic/classic_rules.h"
#include "core/modes/guild/guild_rules.h"
#include "core/modes/ninja/ninja_rules.h"

namespace duelo {

QList<Mode> getAllModes()
{
    return {
        ClassicRules::createMode(), // Clássico
        ArenaRules::createMode(),   // Arena
        NinjaRules::createMode(),   // Ninja
        GuildRules::createMode(),   // Guilda
        ClashRules::createMode(),   // Confronto
    };
}

std::optional<Mode> findMode(const QString &id)
{
    for (const Mode &mode : getAllModes()) {
        if (mode.getId() == id)
            return mode;
    }
    return std::nullopt;
}

std::optional<Mode> findMode(const QString &id, int rulesVersion)
{
    // When a mode's version is incremented, list its previous rules here permanently, so that saved matches resume.
    const QList<Mode> legacyModes = {};
    for (const Mode &mode : getAllModes() + legacyModes) {
        if (mode.getId() == id && mode.getVersion() == rulesVersion)
            return mode;
    }
    return std::nullopt;
}

Mode getMode(const QString &id)
{
    if (const std::optional<Mode> mode = findMode(id))
        return *mode;
    throw InvalidValue(
        QCoreApplication::translate("Mode", "This version has no mode \"%1\". Update the game.").arg(id));
}

} // namespace duelo
