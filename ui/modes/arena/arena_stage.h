#pragma once

#include "core/modes/arena/arena_detail.h"
#include "ui/stages/stage.h"

namespace duelo {

/** The Arena stage: animated dice and the duels won. getLog() has the attributes and the duel's history. */
class ArenaStage : public Stage {
    Q_OBJECT

public:
    /** The stage is empty until present(). */
    ArenaStage() : Stage("dice") {}

    /** Returns each fighter's attributes and the current duel's log. */
    QString getLog() const override;

protected:
    /** Reads the ArenaDetail, and detects the start of a duel. */
    void presentDetail(const MatchView &view) override;

    /** Announces the start or the winner of a duel. */
    StageAnnouncement getTurnAnnouncement(const MatchView &view) const override;

    /** Animates the damage roll of an attack, or both speed rolls at the start of a duel. */
    void addEventEffects(const Event &event) override;

    /** Paints the dice at their final positions, once no animation is running. */
    void paintGround(QPainter &painter) const override;

private:
    void animateRoll(int seat, int value, int maxValue);
    QPoint getDiePosition(int seat) const;

    std::optional<ArenaDetail> m_detail;
    QMap<int, int> m_dice;
    bool m_isDuelStart = false;
};

} // namespace duelo
