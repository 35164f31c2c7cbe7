#pragma once

#include "core/content/blocks.h"
#include "core/model/question/question.h"
#include "core/render/blocks/block_shape.h"

#include <memory>

namespace duelo {

/**
 * A vertical stack of blocks, fitted to a width: the only renderer of a question's text, for screen, PDF and PNG.
 *
 * Construction is cheap, so a caller may try several sizes: highlighting, diagram layouts and decoded pictures are
 * cached. Copies share their shapes. Needs a QGuiApplication, for the fonts, and is used on its thread only.
 */
class BlockLayout {
public:
    static constexpr double Unbounded = 1e6; ///< A width or a height that means no limit.

    /** An empty layout, of size 0. */
    BlockLayout() = default;

    /**
     * Lays out `blocks`, which may be any sequence of a text's blocks. Diagrams and pictures share the `height` that
     * the other blocks leave, and shrink to fit it, down to their minimum legible size.
     */
    BlockLayout(const Blocks &blocks, const Pictures &pictures, const BlockStyle &style, double width,
                double height = Unbounded);

    /** Fills the caches for `question` without blocking: diagrams and pictures are processed on a worker thread. */
    static void preload(const Question &question);

    /** Whether the worker thread of preload() is busy. */
    static bool isPreloading();

    /** The width of the widest block and the total height. Either exceeds its limit if the blocks do not fit. */
    QSizeF getSize() const { return m_size; }

    /** The minimum width at which no block overflows, in this style. */
    double getMinWidth() const;

    /** The rectangle of the block at `blockIndex`, aligned within the constructor's `width`. */
    QRectF getBlockRect(qsizetype blockIndex) const { return m_items[blockIndex].rect; }

    /** The block indexes of the diagrams and pictures, which a player can enlarge. */
    QList<qsizetype> getFigureIndexes() const;

    /** The y of the first line's baseline; 0 if the first block is a figure. */
    double getBaseline() const { return m_items.isEmpty() ? 0 : m_items.first().shape->getBaseline(); }

    /** The y of the top of every line and figure, from 0: the allowed page breaks. */
    QList<double> getLineTops() const;

    /** Paints at `topLeft` the lines whose top is at least `top` and less than `bottom`. */
    void paint(QPainter &painter, QPointF topLeft, double top = 0, double bottom = Unbounded * Unbounded) const;

private:
    struct Item {
        std::shared_ptr<const BlockShape> shape;
        QRectF rect;
        bool isFigure = false;
    };

    QList<Item> m_items;
    QSizeF m_size{0, 0};
};

/** Encodes a diagram block as PNG, black on white, for a web page. */
QByteArray renderDiagramPng(const Block &diagram);

} // namespace duelo
