#include "core/modes/arena/duel.h"

#include "core/model/failure.h"
#include "core/model/random.h"

namespace duelo {

Duel::Duel(Fighter first, Fighter second) : m_fighters{std::move(first), std::move(second)}
{
    if (getWinner())
        throw InvalidValue(tr("The dead cannot fight. Choose two living fighters."));
}

void Duel::start(Random &random)
{
    Rolls rolls{};
    while (rolls[0] == rolls[1])
        rolls = {random.generateInt(0, getFighter(0).getStats().getSpeed()),
                 random.generateInt(0, getFighter(1).getStats().getSpeed())};
    start(rolls);
}

void Duel::start(const Rolls &rolls)
{
    if (hasStarted())
        throw InvalidValue(tr("This duel has already started."));
    const auto isInRange = [&](int side) {
        return rolls.at(side) >= 0 && rolls.at(side) <= getFighter(side).getStats().getSpeed();
    };
    if (rolls[0] == rolls[1] || !isInRange(0) || !isInRange(1))
        throw InvalidValue(tr("Speed rolls must differ, and go from 0 to each fighter's speed."));
    m_speedRolls = rolls;
    m_turn = getStarter();
}

AttackResult Duel::performAttack(Random &random)
{
    return performAttack(random.generateInt(0, getFighter(m_turn).getStats().getAttack()));
}

AttackResult Duel::performAttack(int damage)
{
    requireInProgress();
    if (damage < 0 || damage > getFighter(m_turn).getStats().getAttack())
        throw InvalidValue(tr("A blow goes from 0 to the fighter's attack."));
    Fighter &defender = m_fighters.at(1 - m_turn);
    const AttackResult result(m_turn, damage, defender.getLife());
    defender.takeDamage(damage);
    m_attacks.append(result);
    m_turn = result.getDefender();
    return result;
}

void Duel::skipTurn()
{
    requireInProgress();
    m_turn = 1 - m_turn;
}

std::optional<int> Duel::getWinner() const
{
    if (getFighter(0).isAlive() && getFighter(1).isAlive())
        return std::nullopt;
    return getFighter(0).isAlive() ? 0 : 1;
}

void Duel::requireInProgress() const
{
    if (!hasStarted() || getWinner())
        throw InvalidValue(tr("A duel has turns only between the speed rolls and the first death."));
}

} // namespace duelo
