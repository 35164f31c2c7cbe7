#include "ui/live/live_stage.h"

#include "ui/stages/player_hud.h"

namespace duelo {

void LiveStage::presentStep(const LiveView &view)
{
    showCombatants(view.getSides());
    presentCounts(view);
    resetPoses();
    const bool isFirstVote = view.getPhase() == LiveLesson::Phase::Voting && view.getVoteNumber() == 1;
    showAnnouncement(isFirstVote && view.isDouble()
                         ? StageAnnouncement(tr("This one counts double!"), "flag", "tension")
                         : StageAnnouncement(),
                     true);
    if (view.getRevealedRound())
        animateAttacks(*view.getRevealedRound(), view.getAudience());
}

void LiveStage::presentCounts(const LiveView &view)
{
    const QString progress = view.isDouble()
                                 ? tr("Last question, double")
                                 : tr("Question %1 of %2").arg(view.getQuestionNumber()).arg(view.getQuestionCount());
    setStatusText(progress, tr("%1/%2 voted").arg(view.getVoteCount()).arg(view.getAudience().countPresent()));
    for (int side = 0; side < SeatCount; ++side) {
        if (const std::optional<LiveRound> &round = view.getRevealedRound()) {
            getHud(side).setNote("sword", tr("%1 right: a blow of %2")
                                              .arg(round->computeSideTally(side, view.getAudience()).formatPercent())
                                              .arg(round->computeDamage(side, view.getAudience())));
        } else {
            getHud(side).setNote("people", tr("%n on this side", nullptr, view.getAudience().countPresentOnSide(side)));
        }
    }
}

/** Animates both attacks, the stronger last, so that its side ends in the attack pose. */
void LiveStage::animateAttacks(const LiveRound &round, const Audience &audience)
{
    const int weakerSide = round.computeDamage(0, audience) < round.computeDamage(1, audience) ? 0 : 1;
    Events events;
    for (const int side : {weakerSide, 1 - weakerSide}) {
        if (const int damage = round.computeDamage(side, audience); damage > 0)
            events.append({Event::Kind::Damage, 1 - side, damage, side});
    }
    animateEvents(events);
    emit soundRequested("reveal");
}

} // namespace duelo
