#include "ui/modes/arena/arena_stage.h"

#include "ui/stages/effects.h"
#include "ui/stages/player_hud.h"

#include <QPainter>

namespace duelo {

void ArenaStage::presentDetail(const MatchView &view)
{
    const ArenaDetail &arena = *view.getDetail<ArenaDetail>();
    const bool areLivesFull = view.getCombatants()[0].getLife() == view.getCombatants()[0].getMaxLife() &&
                              view.getCombatants()[1].getLife() == view.getCombatants()[1].getMaxLife();
    m_isDuelStart = areLivesFull && (!m_detail || m_detail->getDuelNumber() != arena.getDuelNumber() ||
                                     (m_isDuelStart && m_detail->getLog() == arena.getLog()));
    m_detail = arena;
    m_dice.clear();
    for (int seat = 0; seat < SeatCount; ++seat)
        getHud(seat).setNote("trophy",
                             tr("Duels won: %1 of %2").arg(arena.getDuelsWon(seat)).arg(ArenaDetail::DuelsToWin));
}

StageAnnouncement ArenaStage::getTurnAnnouncement(const MatchView &view) const
{
    if (const std::optional<int> winner = m_detail->getDuelWinner())
        return {tr("%1 wins the duel!").arg(view.getCombatants()[*winner].getName()), "trophy", "medal"};
    if (!m_isDuelStart)
        return {};
    if (std::min(m_detail->getDuelsWon(0), m_detail->getDuelsWon(1)) == ArenaDetail::DuelsToWin - 1)
        return {tr("Deciding duel!"), "sword", "tension"};
    return {tr("Duel %1!").arg(m_detail->getDuelNumber()), "sword", "round"};
}

void ArenaStage::addEventEffects(const Event &event)
{
    const bool isAttack = event.getKind() == Event::Kind::Damage || event.getKind() == Event::Kind::Parry;
    if (isAttack && m_detail->getLastRoll()) {
        animateRoll(event.getSource(), *m_detail->getLastRoll(), m_detail->getStats(event.getSource()).getAttack());
    } else if (event.getKind() == Event::Kind::Turn && m_isDuelStart) {
        for (int seat = 0; seat < SeatCount; ++seat)
            animateRoll(seat, m_detail->getSpeedRoll(seat), m_detail->getStats(seat).getSpeed());
    }
}

QPoint ArenaStage::getDiePosition(int seat) const
{
    const QRect figure = getFigureRect(seat);
    return {figure.center().x() + (figure.width() / 2 + Theme::px(40)) * (seat == 0 ? -1 : 1),
            getGroundY() - Theme::px(32)};
}

void ArenaStage::animateRoll(int seat, int value, int maxValue)
{
    m_dice.insert(seat, value);
    getAnimator().addPaintEffect(
        580, effects::createDieRoll(getFigureRect(seat).center(), getDiePosition(seat), value, maxValue));
    emit soundRequested("dice");
}

void ArenaStage::paintGround(QPainter &painter) const
{
    for (auto die = m_dice.begin(); die != m_dice.end() && !isAnimating(); ++die) {
        painter.save();
        effects::createDieRoll({}, getDiePosition(die.key()), *die, *die)(painter, 1);
        painter.restore();
    }
}

QString ArenaStage::getLog() const
{
    QStringList lines;
    for (int seat = 0; seat < SeatCount; ++seat) {
        const ArenaStats &stats = m_detail->getStats(seat);
        lines.append(getCombatants()[seat].getName() + ": " +
                     tr("attack %1, speed %2, strength %3, skill %4, intelligence %5.")
                         .arg(stats.getAttack())
                         .arg(stats.getSpeed())
                         .arg(stats.getAttribute(Attribute::Strength))
                         .arg(stats.getAttribute(Attribute::Skill))
                         .arg(stats.getAttribute(Attribute::Intelligence)));
    }
    return lines.join('\n') + "\n\n" + m_detail->getLog().join('\n');
}

} // namespace duelo
