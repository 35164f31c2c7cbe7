#pragma once

#include "core/match/event.h"
#include "ui/stages/animator.h"
#include "ui/theme/art.h"

#include <QHash>
#include <QRect>

namespace duelo {

/** The stage geometry and state of one combatant, as needed to animate it. */
class FigureState {
public:
    /** Positions are in the stage's coordinates. */
    FigureState(QRect rect, bool facingLeft, QString projectile, QPoint coinPosition, bool lowLife)
        : m_rect(rect), m_facingLeft(facingLeft), m_projectile(std::move(projectile)), m_coinPosition(coinPosition),
          m_lowLife(lowLife)
    {
    }

    /** Returns the figure's rectangle, without animation offsets. */
    QRect getRect() const { return m_rect; }

    /** Whether its image is mirrored. */
    bool isFacingLeft() const { return m_facingLeft; }

    /** Returns the projectile symbol of its attack; empty for a melee attack. */
    const QString &getProjectile() const { return m_projectile; }

    /** Returns the position of its coin counter. */
    QPoint getCoinPosition() const { return m_coinPosition; }

    /** Whether its life is low but above 0. */
    bool hasLowLife() const { return m_lowLife; }

private:
    QRect m_rect;
    bool m_facingLeft;
    QString m_projectile;
    QPoint m_coinPosition;
    bool m_lowLife;
};

/** Converts match events into poses and effects. It depends on the stage only through animateEvents(). */
class EventAnimator {
public:
    /** Repaints `canvas` when poses change. Both arguments must outlive this object. */
    EventAnimator(QWidget &canvas, Animator &animator);

    /** Starts the poses and effects of `events`, whose subjects are indexes into `figures`. */
    void animateEvents(const Events &events, const QList<FigureState> &figures);

    /** Resets every figure to Pose::Idle. */
    void resetPoses() { m_poses.clear(); }

    /** Calls resetPoses() after a short delay, unless animateEvents() is called first. */
    void schedulePoseReset() { m_poseResetTimer.start(); }

    /** Returns the current pose of the figure at `index`. */
    Pose getPose(int index) const { return m_poses.value(index, Pose::Idle); }

    /** Returns the winner of a coin toss in the latest events, or Event::NoCombatant. */
    int getTossWinner() const { return m_tossWinner; }

private:
    void animateEvent(const Event &event);
    void animateAttack(const Event &event);
    void animateCoins(const Event &event);

    QWidget &m_canvas;
    Animator &m_animator;
    QList<FigureState> m_figures;
    QHash<int, Pose> m_poses;
    int m_tossWinner = Event::NoCombatant;
    QTimer m_poseResetTimer;
};

} // namespace duelo
