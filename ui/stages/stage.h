#pragma once

#include "core/match/match_view.h"
#include "ui/stages/announcement_banner.h"
#include "ui/stages/event_animator.h"

#include <QWidget>

namespace duelo {

class Label;
class PlayerHud;

/**
 * The upper part of the match screen: the background, the combatants, their HUDs and the turn indicator.
 *
 * This class works for any mode. A mode with its own visuals has a subclass that reads its ModeDetail.
 */
class Stage : public QWidget {
    Q_OBJECT

public:
    /**
     * The stage is empty until present(). `symbol` is shown beside the stake. If `isSimultaneous`, no turn is indicated
     * while a question is open.
     */
    explicit Stage(const QString &symbol, bool isSimultaneous = false);

    /** Displays the lives, coins and mode detail of `view`. */
    void present(const MatchView &view);

    /** Displays the turn, progress and stake of `view`, and resets the poses. */
    void announceTurn(const MatchView &view);

    /** Hides the turn bubble, and shows the announcement for the latest answers. */
    void announceResult(const MatchView &view);

    /** Starts the animations of `events`, without blocking. */
    void animateEvents(const Events &events);

    /** Resets the poses after a short delay; used when the next question is already displayed. */
    void schedulePoseReset() { m_eventAnimator.schedulePoseReset(); }

    /** Shows `text` at the bottom of the stage; an empty `text` hides the caption. */
    void setCaption(const QString &text);

    /** Returns the banner, caption, turn, progress and stake as one string, for screen readers. */
    QString getAccessibleSummary() const;

    /** Whether an animation is running. */
    bool isAnimating() const { return m_animator.isRunning(); }

    /** Returns the minimum height that shows the HUDs and small figures. */
    QSize minimumSizeHint() const override;

    /** Returns the cached sky and landscape for `height` pixels. */
    QPixmap getBackground(int height) const;

    /** Shows `symbol` beside the nickname of `seat`, with `description` for screen readers. */
    virtual void setMedal(int seat, const QString &symbol, const QString &description);

    /** Returns the mode's combat log, which the player opens with a key; empty if the mode has none. */
    virtual QString getLog() const { return {}; }

signals:
    /** Requests playback of the sound named `effect`. */
    void soundRequested(const QString &effect);

protected:
    /** Returns the announcement for a new question or choice. By default, only the last question has one. */
    virtual StageAnnouncement getTurnAnnouncement(const MatchView &view) const;

    /** Returns the announcement for a result. By default, only a knockout has one. */
    virtual StageAnnouncement getResultAnnouncement(const MatchView &view) const;

    /** Hook that adds mode-specific effects to those that EventAnimator starts for an event. */
    virtual void addEventEffects(const Event & /*event*/) {}

    /** Displays `combatants` as figures and in the HUDs, and cancels every effect. */
    void showCombatants(const Combatants &combatants);

    /** Sets both lines of the status panel between the HUDs. */
    void setStatusText(const QString &progress, const QString &stake);

    /** Shows the banner of `announcement` and plays its sound. With `autoHide`, the banner hides after a timeout. */
    void showAnnouncement(const StageAnnouncement &announcement, bool autoHide);

    /** Resets every figure to Pose::Idle. */
    void resetPoses() { m_eventAnimator.resetPoses(); }

    /** Hides both HUDs and the status panel, for a mode that replaces them. */
    void hideHuds();

    /** Returns the HUD of `seat`. */
    PlayerHud &getHud(int seat) const { return *m_huds.at(seat); }

    /** Returns the y coordinate of the figures' feet, which is above the caption if one is shown. */
    int getGroundY() const;

    /** Hook that displays the mode's detail. */
    virtual void presentDetail(const MatchView & /*view*/) {}

    /** Hook that positions the mode's widgets after the stage's size or content changes. */
    virtual void layOutDetail() {}

    /** Hook that paints between the background and the figures. */
    virtual void paintGround(QPainter & /*painter*/) const {}

    /** Returns the rectangle of the combatant at `index`, without animation offsets. */
    virtual QRect getFigureRect(int index) const;

    /** Whether the image of the combatant at `index` is mirrored. */
    virtual bool isFacingLeft(int index) const { return index > 0; }

    /** Returns the image name of the combatant at `index` in `pose`. */
    virtual QString getImageName(int index, Pose pose) const;

    /** Returns the projectile symbol of a combatant's attack; empty for a melee attack. */
    virtual QString getProjectile(int /*source*/) const { return {}; }

    /** Returns the top-left corner of a turn bubble of `size`; by default, beside the figure's head. */
    virtual QPoint getBubblePosition(int seat, QSize size) const;

    /** Returns the free area below the HUD of `seat`, at the edge of the stage. */
    QRect getSideArea(int seat) const;

    /** Whether a caption is shown. */
    bool hasCaption() const;

    /** Returns the rectangle of a figure centred at `x`, at `scale` times the default size. */
    QRect computeFigureRect(int x, qreal scale = 1) const;

    /** Returns the most recently displayed combatants. */
    const Combatants &getCombatants() const { return m_combatants; }

    /** Returns the y coordinate of the HUDs' bottom edge. */
    virtual int getHudBottom() const;

    /** Returns the animator, for scheduling mode-specific effects. */
    Animator &getAnimator() { return m_animator; }

    /** Returns the animator, for reading figure offsets. */
    const Animator &getAnimator() const { return m_animator; }

    /** Paints the background, the spotlight and the figures. */
    void paintEvent(QPaintEvent *event) override;

    /** Lays out the children on resize, show and layout request. */
    bool event(QEvent *event) override;

private:
    void layOutChildren();

    void preloadPoses() const;

    Animator m_animator;
    EventAnimator m_eventAnimator{*this, m_animator};
    std::array<PlayerHud *, SeatCount> m_huds;
    Surface *m_statusPanel;
    Label *m_progress;
    Label *m_stake;
    Label *m_turnBubble;
    Label *m_caption;
    AnnouncementBanner *m_banner;
    QWidget *m_effectLayer;
    Combatants m_combatants;
    bool m_isSimultaneous;
    int m_turn = Event::NoCombatant;
    QSize m_preloadedSize;
};

} // namespace duelo
