#pragma once

#include "core/modes/guild/guild_detail.h"
#include "ui/stages/stage.h"

namespace duelo {

class Label;
class LifeBar;

/** The Guilda stage: both heroes, the tree and the serpent, positioned along a ruler in metres. */
class GuildStage : public Stage {
    Q_OBJECT

public:
    /** The stage is empty until present(). */
    GuildStage();

    /** Adds the medal to the status panel of `seat`. */
    void setMedal(int seat, const QString &symbol, const QString &description) override;

protected:
    /** Reads the GuildDetail, and animates any hero whose position changed. */
    void presentDetail(const MatchView &view) override;

    /** Positions each status panel above its figure, shifted as little as needed to avoid overlap. */
    void layOutDetail() override;

    /** Paints the ruler, the current hero's range, the faction icons and a pointer from each panel to its figure. */
    void paintGround(QPainter &painter) const override;

    /** Maps the position in metres to pixels; heroes at the same position are drawn side by side. */
    QRect getFigureRect(int index) const override;

    /** True only for the serpent. */
    bool isFacingLeft(int index) const override { return index == GuildField::SerpentIndex; }

    /** For the tree, selects the image by TreeState instead of `pose`. */
    QString getImageName(int index, Pose pose) const override;

    /** Returns a flame for the serpent, a sparkle for a ranged hero, and otherwise an empty string. */
    QString getProjectile(int source) const override;

    /** Positions the bubble so that it does not cover the adjacent hero. */
    QPoint getBubblePosition(int seat, QSize size) const override;

    /** Returns the y coordinate below the goal label and the status panels. */
    int getHudBottom() const override;

    /** Announces a betrayal, the serpent's defeat or the last question. */
    StageAnnouncement getTurnAnnouncement(const MatchView &view) const override;

private:
    struct StatusPanel {
        Surface *box;
        Label *name;
        LifeBar *bar;
        HBox *heading;
    };

    StatusPanel createStatusPanel();
    int convertMetresToX(int metres) const;
    bool isBehindOtherHero(int seat) const;

    std::optional<GuildDetail> m_detail;
    int m_currentSeat = 0;
    std::optional<int> m_leavingSeat;
    Label *m_goalLabel;
    std::array<StatusPanel, 4> m_statusPanels;
};

} // namespace duelo
