#include "core/modes/arena/battle_log.h"

namespace duelo {

BattleLog::BattleLog(QString opening, QString attack, QString closing)
    : m_openingTemplate(std::move(opening)), m_attackTemplate(std::move(attack)), m_closingTemplate(std::move(closing))
{
}

BattleLog BattleLog::createTranslated()
{
    return {tr("%1 (%2) was faster than %3 (%4), and will start!"),
            tr("%1 attacked %2 for %3 damage, leaving %2 with %4 life"),
            tr("%1 won the battle! %1 still has %2 life left!")};
}

BattleLog BattleLog::createPortuguese()
{
    return {"%1 (%2) foi mais veloz que o %3 (%4), e irá começar!",
            "%1 atacou %2 com %3 de dano, %2 com %4 pontos de vida restantes",
            "%1 venceu a batalha! %1 ainda tem %2 pontos de vida restantes!"};
}

QString BattleLog::formatOpening(const Duel &duel) const
{
    const int fasterSide = duel.getStarter();
    const int slowerSide = 1 - fasterSide;
    return m_openingTemplate.arg(
        duel.getFighter(fasterSide).getName(), QString::number(duel.getSpeedRolls().at(fasterSide)),
        duel.getFighter(slowerSide).getName(), QString::number(duel.getSpeedRolls().at(slowerSide)));
}

QString BattleLog::formatAttack(const Duel &duel, const AttackResult &attack) const
{
    return m_attackTemplate.arg(duel.getFighter(attack.getAttacker()).getName(),
                                duel.getFighter(attack.getDefender()).getName(), QString::number(attack.getDamage()),
                                QString::number(attack.getRemainingLife()));
}

QString BattleLog::formatClosing(const Duel &duel) const
{
    const Fighter &winner = duel.getFighter(duel.getWinner().value());
    return m_closingTemplate.arg(winner.getName(), QString::number(winner.getLife()));
}

QStringList BattleLog::formatLines(const Duel &duel) const
{
    QStringList result;
    if (duel.hasStarted())
        result << formatOpening(duel);
    for (const AttackResult &attack : duel.getAttacks())
        result << formatAttack(duel, attack);
    if (duel.getWinner())
        result << formatClosing(duel);
    return result;
}

} // namespace duelo
