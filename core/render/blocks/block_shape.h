#pragma once

#include "core/render/blocks/block_style.h"

#include <QRectF>

class QPainter;

namespace duelo {

/** One block, laid out for an available size. Each Block::Kind has a subclass; BlockLayout stacks them. */
class BlockShape {
public:
    /** Shapes are owned through this base class. */
    virtual ~BlockShape() = default;

    /** Exceeds the available size if the block does not fit. */
    virtual QSizeF getSize() const = 0;

    /** The minimum width at which it does not overflow. */
    virtual double getMinWidth() const = 0;

    /** The y of the top of each line, from 0: the allowed page breaks. A figure counts as one line. */
    virtual QList<double> getLineTops() const { return {0}; }

    /** The y of the first baseline, for aligning a label; 0 if it has no line of text. */
    virtual double getBaseline() const { return 0; }

    /** Paints the lines from `firstLine` to `endLine`, exclusive. `topLeft` is that of the whole shape. */
    virtual void paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const = 0;

protected:
    /** For subclasses only. */
    explicit BlockShape(BlockStyle style) : m_style(std::move(style)) {}

    /** The fonts and colours. */
    const BlockStyle &getStyle() const { return m_style; }

private:
    BlockStyle m_style;
};

/** The fraction of the unused width that `alignment` puts on the left: 0, 0.5 or 1. */
inline double getAlignmentFactor(Qt::Alignment alignment)
{
    return alignment.testFlag(Qt::AlignHCenter) ? 0.5 : alignment.testFlag(Qt::AlignRight) ? 1 : 0;
}

} // namespace duelo
