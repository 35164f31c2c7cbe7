#include "ui/modes/ninja/ninja_stage.h"

#include "core/modes/ninja/ninja_detail.h"
#include "ui/stages/effects.h"
#include "ui/stages/player_hud.h"
#include "ui/stages/stage_sign.h"
#include "ui/widgets/art_view.h"

namespace duelo {
namespace {

/** The symbol and sound name of each jutsu, by jutsu index. */
constexpr std::array JutsuNames = {"jutsu-storm", "jutsu-clone", "jutsu-shuriken"};

} // namespace

NinjaStage::NinjaStage() : Stage("shuriken")
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        m_jutsuPanels.at(seat) = new StagePanel(this);
        auto *row = new HBox(6);
        for (int attack = 0; attack < Battle::AttacksPerNinja; ++attack) {
            m_attackIcons.at(seat).append(ArtView::symbol("shuriken", 40));
            row->addWidget(m_attackIcons.at(seat).last());
        }
        row->addStretch();
        m_jutsuPanels.at(seat)->column()->addLayout(row);
    }
}

void NinjaStage::presentDetail(const MatchView &view)
{
    const NinjaDetail &ninja = *view.getDetail<NinjaDetail>();
    for (int seat = 0; seat < SeatCount; ++seat) {
        const NinjaSeatDetail &side = ninja.getSeatDetail(seat);
        m_jutsuSymbols.at(seat) = side.hasJutsu() ? JutsuNames.at(side.getJutsuIndex()) : "shuriken";
        getHud(seat).setNote("chakra", side.getRemainingAttackCount() == 0
                                           ? tr("no attacks left")
                                           : tr("%n attacks left", nullptr, side.getRemainingAttackCount()));
        QStringList lines = {side.hasJutsu() ? tr("Costs %1\nDeals %2").arg(side.getCost()).arg(side.getDamage())
                                             : tr("Not picked yet")};
        if (seat == ninja.getFirstSeat())
            lines.append(tr("First ninja: wins a tie"));
        m_jutsuPanels.at(seat)->present(side.hasJutsu() ? side.getJutsuName() : tr("Jutsu"), lines);
        for (int attack = 0; attack < Battle::AttacksPerNinja; ++attack) {
            const bool isDone = attack < side.getHits().size();
            const QString outcome = isDone && side.getHits()[attack] ? "right" : "wrong";
            m_attackIcons.at(seat)[attack]->setName(Art::symbol(isDone ? outcome : m_jutsuSymbols.at(seat)));
        }
    }
}

void NinjaStage::layOutDetail()
{
    for (int seat = 0; seat < SeatCount; ++seat)
        m_jutsuPanels.at(seat)->fitInto(getSideArea(seat));
}

void NinjaStage::addEventEffects(const Event &event)
{
    if (event.getKind() != Event::Kind::Damage || event.getSource() == Event::NoCombatant)
        return;
    const QString jutsu = m_jutsuSymbols.at(event.getSource());
    const QPoint from = getFigureRect(event.getSource()).center();
    const QRect target = getFigureRect(event.getSubject());
    emit soundRequested(jutsu);
    if (jutsu == JutsuNames[0]) {
        getAnimator().addPaintEffect(
            420, effects::createBurst(jutsu, 190, target.center() - QPoint(0, target.height() / 4), 1), 160);
        getAnimator().addPaintEffect(420, effects::createBurst("dare", 56, target.center(), 5), 160);
    } else if (jutsu == JutsuNames[1]) {
        for (int clone = 1; clone <= 3; ++clone)
            getAnimator().addPaintEffect(
                300, effects::createFlight(jutsu, 110, from, target.center(), 60 * clone - 110), 80 * clone);
    } else {
        getAnimator().addPaintEffect(420, effects::createBurst(jutsu, 44, target.center(), 8), 160);
    }
}

} // namespace duelo
