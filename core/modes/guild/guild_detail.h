#pragma once

#include "core/match/match_view.h"
#include "core/modes/guild/guild_field.h"

namespace duelo {

/** Guilda state for the stage. A `targetIndex` is a seat, GuildField::SerpentIndex or GuildField::TreeIndex. */
class GuildDetail : public ModeDetail {
public:
    /** Selects the tree's image. */
    enum class TreeState { Intact, Damaged, Destroyed };

    /** Stores a copy of `field`. */
    explicit GuildDetail(GuildField field) : m_field(std::move(field)) {}

    /** Returns the complete field state. */
    const GuildField &getField() const { return m_field; }

    /** Returns the position of a target in metres, in [0, GuildField::Length]. Targets may share a position. */
    int getPosition(int targetIndex) const { return m_field.getTarget(targetIndex).getPosition(); }

    /** Returns the level of a hero or of the serpent. */
    int getLevel(int targetIndex) const { return getAdventurer(targetIndex).getLevel(); }

    /** Returns the attack range of a hero or of the serpent, in metres. */
    int getRange(int targetIndex) const { return getAdventurer(targetIndex).getRange(); }

    /** Whether the hero in `seat` is in the guild faction. */
    bool isInGuild(int seat) const { return m_field.isInGuild(seat); }

    /** Returns Intact at full health, Destroyed at 0 and Damaged otherwise. */
    TreeState getTreeState() const
    {
        const Prop &tree = m_field.getTree();
        if (tree.isDestroyed())
            return TreeState::Destroyed;
        return tree.getHealth() < tree.getMaxHealth() ? TreeState::Damaged : TreeState::Intact;
    }

    /** Returns each hero's position, level, guild membership and the serpent's damage to it. */
    QVariantList toVariantList() const override
    {
        QVariantList values;
        for (int seat = 0; seat < SeatCount; ++seat)
            values << getPosition(seat) << getLevel(seat) << isInGuild(seat) << m_field.computeSerpentDamage(seat);
        return values;
    }

private:
    const Adventurer &getAdventurer(int targetIndex) const
    {
        return targetIndex == GuildField::SerpentIndex ? m_field.getSerpent() : m_field.getHero(targetIndex);
    }

    GuildField m_field;
};

} // namespace duelo
