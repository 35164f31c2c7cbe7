#pragma once

#include "core/content/blocks.h"
#include "core/content/diagram/layout_candidates.h"
#include "core/render/blocks/block_shape.h"

class QPainterPath;

namespace duelo {

/** A class diagram in the best layout for the available size, scaled up to at most BlockStyle::getCodeSize(). */
class DiagramShape : public BlockShape {
public:
    /** The layout search is cached per diagram, independently of size and surface. */
    DiagramShape(const Block &block, const BlockStyle &style, QSizeF available);

    /** Runs and caches the layout search. Thread-safe. */
    static void preload(const Block &block) { getCachedLayouts(block); }

    QSizeF getSize() const override;
    double getMinWidth() const override;
    void paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const override;

private:
    static LayoutCandidates getCachedLayouts(const Block &block);
    double getStrokeWidth() const;
    QPointF toDevice(QPointF point) const;
    void addDashes(QPainterPath &path, const QLineF &segment) const;
    void paintLines(QPainter &painter) const;
    void paintTip(QPainter &painter, const RelationLine &line, bool atFrom) const;
    void paintBox(QPainter &painter, const ClassBox &box, const QRectF &frame) const;
    void paintText(QPainter &painter, const DiagramText &text) const;

    int m_margin; ///< The padding of the white panel on BlockSurface::Dark; otherwise 0.
    const LayoutCandidates m_candidates;
    const DiagramLayout *m_layout = nullptr;
    int m_fontSize = 0;
};

} // namespace duelo
