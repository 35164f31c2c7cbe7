#include "core/modes/arena/arena_stats.h"

namespace duelo {

ArenaStats::ArenaStats(int life, std::array<int, 3> attributes, Formula attack, Formula speed)
    : m_life(life), m_attributes(attributes), m_attack(std::move(attack)), m_speed(std::move(speed))
{
}

const ArenaStats &ArenaStats::fromProfession(Profession profession)
{
    using enum Attribute;
    // Indexed by Profession: warrior, thief, mage.
    static const std::array table = {
        ArenaStats(20, {10, 5, 5}, {{80, Strength}, {20, Skill}}, {{60, Skill}, {20, Intelligence}}),
        ArenaStats(15, {4, 10, 4}, {{25, Strength}, {100, Skill}, {25, Intelligence}}, {{80, Skill}}),
        ArenaStats(12, {5, 6, 10}, {{20, Strength}, {50, Skill}, {150, Intelligence}}, {{20, Strength}, {50, Skill}}),
    };
    return table.at(static_cast<size_t>(profession));
}

int ArenaStats::evaluateFormula(const Formula &formula) const
{
    int hundredths = 0;
    for (const FormulaTerm &term : formula)
        hundredths += term.getPercent() * getAttribute(term.getAttribute());
    return hundredths / 100;
}

} // namespace duelo
