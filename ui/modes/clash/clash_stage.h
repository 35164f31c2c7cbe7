#pragma once

#include "core/modes/clash/clash_detail.h"
#include "ui/stages/stage.h"

namespace duelo {

/** The Confronto stage: the rounds won and whether each seat has locked in an answer, but never the answer. */
class ClashStage : public Stage {
    Q_OBJECT

public:
    /** The stage is empty until present(). */
    ClashStage();

protected:
    /** Reads the ClashDetail. */
    void presentDetail(const MatchView &view) override;

    /** Positions each seat's status label beside its figure. */
    void layOutDetail() override;

    /** Announces a round's start or winner, match point, a tie-break or the last question. */
    StageAnnouncement getTurnAnnouncement(const MatchView &view) const override;

    /** Announces a knockout or the result of a dare; otherwise only plays the reveal sound. */
    StageAnnouncement getResultAnnouncement(const MatchView &view) const override;

    /** Hides a seat's status label when its answer is revealed. */
    void addEventEffects(const Event &event) override;

    /** Returns the lightning symbol for a dare; otherwise an empty string. */
    QString getProjectile(int source) const override { return m_detail->hasDared(source) ? "dare" : QString(); }

private:
    std::optional<ClashDetail> m_detail;
    std::array<Label *, SeatCount> m_statusLabels{};
};

} // namespace duelo
