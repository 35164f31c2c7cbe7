#pragma once

#include "core/content/diagram/class_box.h"
#include "core/content/diagram/layering.h"
#include "core/content/diagram/relation_line.h"

namespace duelo {

/**
 * A class diagram as plain geometry, in ems, with its top left corner at (0, 0). Invariants: parents are above their
 * children, no line intersects a box or a text, and no boxes or texts overlap.
 */
class DiagramLayout {
public:
    static constexpr double CrossingCost = 0.22; ///< The cost of one crossing in computeReadabilityCost().

    /** `boxes` has one entry for each class of the layering's diagram. */
    DiagramLayout(const Layering &layering, QList<ClassBox> boxes);

    /** The size of the bounding box. */
    QSizeF getSize() const { return m_size; }

    /** The content of each class's frame, by class index. */
    const QList<ClassBox> &getBoxes() const { return m_boxes; }

    /** The rectangle of each class, by class index. */
    const QList<QRectF> &getFrames() const { return m_frames; }

    /** The line of each relation, by relation index. */
    const QList<RelationLine> &getLines() const { return m_lines; }

    /** The title, the labels and the multiplicities. */
    const QList<DiagramText> &getTexts() const { return m_texts; }

    /** The number of points at which two lines cross. */
    int countCrossings() const;

    /** The penalty for crossings, bends and edge length, as the equivalent fractional loss of scale. */
    double computeReadabilityCost() const;

private:
    bool canPlaceLabel(const QRectF &box, qsizetype ownLineIndex) const;
    bool placeLabel(qsizetype lineIndex);
    void moveToOrigin(const QString &title);
    double getCenterOffset(const RelationLine &line) const;

    QList<ClassBox> m_boxes;
    QList<QRectF> m_frames;
    QList<RelationLine> m_lines;
    QList<DiagramText> m_texts;
    QSizeF m_size;
};

} // namespace duelo
