#pragma once

#include <QPixmap>

class QPainter;

namespace duelo {

/** What a character is doing. Each character has a drawing for each. */
enum class Pose { Idle, Attack, Hurt, Victory, Defeat };

/** Draws the SVG files of resources/art, as the build recorded them, by their paths without ".svg". Keeps renders. */
class Art {
public:
    /** The width of a character's drawing for each unit of its height. */
    static constexpr qreal FigureAspect = 320.0 / 280;

    /** The name of a character's drawing. */
    static QString figure(const QString &artId, Pose pose);

    /** The name of a small picture, such as "coin". */
    static QString symbol(const QString &name) { return "symbols/" + name; }

    /** A drawing in a box of the given size: whole and centred, or, if it covers, cropped and resting on the bottom. */
    static QPixmap pixmap(const QString &name, QSize size, qreal pixelRatio, bool covers = false,
                          bool mirrored = false);

    /** Starts drawing on another thread what pixmap() will soon be asked for with the same arguments. */
    static void prepare(const QString &name, QSize size, qreal pixelRatio, bool covers = false, bool mirrored = false);

    /** A smaller copy of a pixmap(), which is several times quicker to make than a new drawing. */
    static QPixmap shrunk(const QPixmap &full, QSize size);

    /** Paints a drawing whole and centred in a box. */
    static void draw(QPainter &painter, const QString &name, const QRect &box, bool mirrored = false);

    /**
     * Paints what pixmap() would return, but keeps nothing in memory: it uses up the result of prepare(), or else
     * renders only the part of `box` inside `dirtyRect`. For large drawings that are rarely repainted.
     */
    static void drawUncached(QPainter &painter, const QString &name, const QRect &box, const QRect &dirtyRect,
                             bool covers, bool mirrored);

    /** Paints a scene over the whole of a box. */
    static void cover(QPainter &painter, const QString &name, const QRect &box);
};

} // namespace duelo
