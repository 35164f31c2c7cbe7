#pragma once

#include "core/match/match_view.h"
#include "core/modes/ninja/battle.h"

namespace duelo {

/** One seat's part of a NinjaDetail. Its chakra is the life of the seat's Combatant. */
class NinjaSeatDetail {
public:
    /** Constructs the state of a seat that has not selected a jutsu. */
    NinjaSeatDetail() = default;

    /** `jutsuName` is translated; `hits` holds, for each attack so far, whether it hit. */
    NinjaSeatDetail(QString jutsuName, const Jutsu &jutsu, QList<bool> hits)
        : m_jutsuName(std::move(jutsuName)), m_cost(jutsu.getCost()), m_damage(jutsu.getDamage()),
          m_hits(std::move(hits))
    {
    }

    /** Whether the seat has selected a jutsu. */
    bool hasJutsu() const { return !m_jutsuName.isEmpty(); }

    /** Returns the jutsu's translated name; empty before the selection. */
    const QString &getJutsuName() const { return m_jutsuName; }

    /** Returns the jutsu's index, from 0 (strongest) to 2 (cheapest); 0 before the selection. */
    int getJutsuIndex() const { return m_jutsuIndex; }

    /** Sets the value of getJutsuIndex(). */
    void setJutsuIndex(int jutsuIndex) { m_jutsuIndex = jutsuIndex; }

    /** Returns the chakra cost of each attack. */
    int getCost() const { return m_cost; }

    /** Returns the damage of a hit, in chakra. */
    int getDamage() const { return m_damage; }

    /** Returns, for each attack so far, whether it hit. */
    const QList<bool> &getHits() const { return m_hits; }

    /** Returns the number of attacks left, in [0, Battle::AttacksPerNinja]. */
    int getRemainingAttackCount() const { return Battle::AttacksPerNinja - static_cast<int>(m_hits.size()); }

private:
    QString m_jutsuName;
    int m_jutsuIndex = 0;
    int m_cost = 0;
    int m_damage = 0;
    QList<bool> m_hits;
};

/** Ninja state for the stage: each seat's jutsu and attacks, and the seat that wins a tie. */
class NinjaDetail : public ModeDetail {
public:
    /** `seats` is indexed by seat; `firstSeat` is the seat of the first ninja. */
    NinjaDetail(std::array<NinjaSeatDetail, SeatCount> seats, int firstSeat)
        : m_seats(std::move(seats)), m_firstSeat(firstSeat)
    {
    }

    /** Returns the jutsu and attacks of `seat`. */
    const NinjaSeatDetail &getSeatDetail(int seat) const { return m_seats.at(seat); }

    /** Returns the seat that selects first, attacks first and wins a tie. */
    int getFirstSeat() const { return m_firstSeat; }

    /** Returns the first seat, and each seat's jutsu name and hits. */
    QVariantList toVariantList() const override
    {
        QVariantList values = {m_firstSeat};
        for (const NinjaSeatDetail &side : m_seats)
            values << side.getJutsuName() << QVariant::fromValue(side.getHits());
        return values;
    }

private:
    std::array<NinjaSeatDetail, SeatCount> m_seats;
    int m_firstSeat;
};

} // namespace duelo
