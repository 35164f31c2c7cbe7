#include "ui/modes/stage_list.h"

#include "core/match/mode.h"
#include "ui/modes/arena/arena_stage.h"
#include "ui/modes/clash/clash_stage.h"
#include "ui/modes/guild/guild_stage.h"
#include "ui/modes/ninja/ninja_stage.h"

namespace duelo {

Stage *createStage(const Mode &mode)
{
    static const QHash<QString, Stage *(*)()> factories = {
        {"arena", []() -> Stage * { return new ArenaStage; }},
        {"ninja", []() -> Stage * { return new NinjaStage; }},
        {"guild", []() -> Stage * { return new GuildStage; }},
        {"clash", []() -> Stage * { return new ClashStage; }},
    };
    return factories.contains(mode.getId()) ? factories[mode.getId()]() : new Stage(mode.getSymbol());
}

} // namespace duelo
