#include "core/modes/guild/guild_field.h"

namespace duelo {
namespace {

const char *const GuildFaction = "guild";

} // namespace

GuildRole GuildRole::fromProfession(Profession profession)
{
    using enum Adventurer::Style;
    // Indexed by Profession: warrior, thief, mage.
    static const std::array table = {GuildRole(Melee, 90, 250), GuildRole(Ranged, 70, 250), GuildRole(Ranged, 65, 500)};
    return table.at(static_cast<size_t>(profession));
}

GuildField::GuildField(Profession first, Profession second)
    : m_roles{GuildRole::fromProfession(first), GuildRole::fromProfession(second)},
      m_heroes{Adventurer(m_roles[0].getStyle()), Adventurer(m_roles[1].getStyle())}
{
    m_serpent.gainLevels(SerpentLevel - m_serpent.getLevel());
    for (int seat = 0; seat < SeatCount; ++seat)
        setInGuild(seat, true);
}

const Target &GuildField::getTarget(int targetIndex) const
{
    if (targetIndex == TreeIndex)
        return m_tree;
    return targetIndex == SerpentIndex ? m_serpent : getHero(targetIndex);
}

bool GuildField::isInGuild(int seat) const
{
    return getHero(seat).isMemberOf(GuildFaction);
}

void GuildField::setInGuild(int seat, bool isMember)
{
    if (isMember)
        m_heroes.at(seat).joinFaction(GuildFaction);
    else
        m_heroes.at(seat).leaveFaction(GuildFaction);
}

int GuildField::getStrength(int seat, int targetIndex) const
{
    return m_roles.at(seat).getStrength() * (targetIndex == TreeIndex ? TreeDamageFactor : 1);
}

int GuildField::computeDamage(int seat, int targetIndex) const
{
    return getHero(seat).computeDamage(getTarget(targetIndex), getStrength(seat, targetIndex));
}

int GuildField::attack(int seat, int targetIndex)
{
    if (targetIndex == TreeIndex)
        return getHero(seat).attack(m_tree, getStrength(seat, targetIndex));
    return getHero(seat).attack(targetIndex == SerpentIndex ? m_serpent : m_heroes.at(targetIndex),
                                getStrength(seat, targetIndex));
}

int GuildField::computeDistanceAfterAdvance(int seat, int targetIndex) const
{
    Adventurer movedHero = getHero(seat);
    movedHero.moveToward(getTarget(targetIndex), AdvanceDistance);
    return movedHero.getDistanceTo(getTarget(targetIndex));
}

void GuildField::advance(int seat, int targetIndex)
{
    m_heroes.at(seat).moveToward(getTarget(targetIndex), AdvanceDistance);
}

int GuildField::computeHealing(int seat, int recipientSeat) const
{
    return getHero(seat).computeHealing(getHero(recipientSeat), m_roles.at(seat).getHealing());
}

int GuildField::heal(int seat, int recipientSeat)
{
    return getHero(seat).heal(m_heroes.at(recipientSeat), m_roles.at(seat).getHealing());
}

} // namespace duelo
