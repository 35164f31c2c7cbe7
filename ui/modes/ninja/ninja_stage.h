#pragma once

#include "ui/stages/stage.h"

namespace duelo {

class ArtView;
class StagePanel;

/** The Ninja stage: each seat's jutsu and attacks, and the seat that wins a tie. The life bars show chakra. */
class NinjaStage : public Stage {
    Q_OBJECT

public:
    /** The stage is empty until present(). */
    NinjaStage();

protected:
    /** Reads the NinjaDetail. */
    void presentDetail(const MatchView &view) override;

    /** Positions each jutsu panel at its seat's edge of the stage. */
    void layOutDetail() override;

    /** Returns the symbol of the jutsu of `source`. */
    QString getProjectile(int source) const override { return m_jutsuSymbols.at(source); }

    /** Plays the impact effect and sound of the attacker's jutsu. */
    void addEventEffects(const Event &event) override;

private:
    std::array<StagePanel *, SeatCount> m_jutsuPanels{};
    std::array<QList<ArtView *>, SeatCount> m_attackIcons;
    std::array<QString, SeatCount> m_jutsuSymbols;
};

} // namespace duelo
