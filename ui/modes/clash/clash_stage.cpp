#include "ui/modes/clash/clash_stage.h"

#include "ui/stages/player_hud.h"
#include "ui/widgets/label.h"

namespace duelo {

ClashStage::ClashStage() : Stage("clash", true)
{
    for (Label *&tag : m_statusLabels) {
        tag = new OneLineLabel({}, 17, QFont::ExtraBold);
        tag->setParent(this);
    }
}

void ClashStage::presentDetail(const MatchView &view)
{
    m_detail = *view.getDetail<ClashDetail>();
    for (int seat = 0; seat < SeatCount; ++seat) {
        getHud(seat).setNote(
            "trophy", tr("Rounds won: %1 of %2").arg(m_detail->getRoundsWon(seat)).arg(ClashDetail::RoundsToWin));
        Label *tag = m_statusLabels.at(seat);
        const bool isLocked = view.hasQuestion() && !view.isAwaitingAnswerFrom(seat);
        if (isLocked && tag->tag() != Tone::Gold)
            emit soundRequested("lock");
        tag->setText(isLocked ? tr("Locked in!") : tr("Thinking…"));
        tag->setAccessibleDescription(view.getCombatants()[seat].getName());
        tag->setTag(isLocked ? Tone::Gold : Tone::Shade);
        tag->setTone(isLocked ? Tone::Ink : Tone::Muted);
        tag->setVisible(view.hasQuestion());
    }
}

void ClashStage::layOutDetail()
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        const QRect figure = getFigureRect(seat);
        const QSize size = m_statusLabels.at(seat)->sizeHint();
        const int offset = figure.width() * 4 / 10;
        const int left = seat == 0 ? figure.center().x() - offset - size.width() : figure.center().x() + offset;
        m_statusLabels.at(seat)->setGeometry(
            {QPoint(left, std::max(getHudBottom(), figure.top() + figure.height() / 4)), size});
    }
}

void ClashStage::addEventEffects(const Event &event)
{
    if (event.getKind() == Event::Kind::Right || event.getKind() == Event::Kind::Wrong)
        m_statusLabels.at(event.getSubject())->hide();
}

StageAnnouncement ClashStage::getTurnAnnouncement(const MatchView &view) const
{
    if (const std::optional<int> winner = m_detail->getRoundWinner())
        return {tr("%1 wins the round!").arg(view.getCombatants()[*winner].getName()), "trophy", "medal"};
    if (m_detail->isRoundStart()) {
        const bool isDecidingRound =
            std::min(m_detail->getRoundsWon(0), m_detail->getRoundsWon(1)) == ClashDetail::RoundsToWin - 1;
        return {isDecidingRound ? tr("Final round!") : tr("Round %1!").arg(m_detail->getRoundNumber()), "clash",
                "round"};
    }
    if (m_detail->isMatchPoint())
        return {tr("Match point!"), "flame", "tension"};
    if (m_detail->isTieBreak())
        return {tr("Level! Play on."), "flag", "tension"};
    return Stage::getTurnAnnouncement(view);
}

StageAnnouncement ClashStage::getResultAnnouncement(const MatchView &view) const
{
    if (m_detail->isKnockout())
        return {tr("Knock-out!"), "knockout", "knockout"};
    if (m_detail->hasDared(0) && m_detail->hasDared(1) && m_detail->isCorrect(0) == m_detail->isCorrect(1)) {
        return m_detail->isCorrect(0) ? StageAnnouncement(tr("Both dares land!"), "dare", "dare")
                                      : StageAnnouncement(tr("Both dares backfire!"), "impact", "backfire");
    }
    for (const bool correct : {true, false}) {
        for (int seat = 0; seat < SeatCount; ++seat) {
            if (!m_detail->hasDared(seat) || m_detail->isCorrect(seat) != correct)
                continue;
            const QString &name = view.getCombatants()[seat].getName();
            return correct ? StageAnnouncement(tr("%1 dared, and hit!").arg(name), "dare", "dare")
                           : StageAnnouncement(tr("%1's dare backfires!").arg(name), "impact", "backfire");
        }
    }
    return {{}, {}, "reveal"};
}

} // namespace duelo
