#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QTimer>

#include <functional>

class QPainter;
class QWidget;

namespace duelo {

/** Runs short animations on a widget. The frame timer runs only while one is active; reduced motion disables all. */
class Animator {
public:
    /** Paints one frame of an effect; `progress` is in [0, 1]. */
    using PaintFunction = std::function<void(QPainter &painter, qreal progress)>;

    /** Returns a figure's displacement in design units; `progress` is in [0, 1]. */
    using MotionFunction = std::function<QPointF(qreal progress)>;

    /** Repaints `canvas` on every frame. */
    explicit Animator(QWidget &canvas);

    /** Schedules `painting` for `duration` ms, starting after `delay` ms. */
    void addPaintEffect(int duration, const PaintFunction &painting, int delay = 0);

    /** Schedules `motion` on the figure at `figureIndex` for `duration` ms, starting after `delay` ms. */
    void addMotionEffect(int figureIndex, int duration, const MotionFunction &motion, int delay = 0);

    /** Cancels every effect. */
    void clear() { m_effects.clear(); }

    /** Returns the current displacement of the figure at `figureIndex`, in pixels. */
    QPoint getOffset(int figureIndex) const;

    /** Paints the current frame of each active effect. */
    void paint(QPainter &painter) const;

    /** Whether any effect is active or scheduled. */
    bool isRunning() const { return m_timer.isActive(); }

private:
    struct Effect {
        qint64 startTime;
        int duration;
        PaintFunction painting;
        int figureIndex;
        MotionFunction motion;
    };

    void addEffect(const Effect &effect);
    qreal getProgress(const Effect &effect) const;

    QWidget &m_canvas;
    QElapsedTimer m_clock;
    qint64 m_now = 0;
    QTimer m_timer;
    QList<Effect> m_effects;
};

} // namespace duelo
