#pragma once

#include "core/content/diagram/diagram_text.h"
#include "core/content/diagram/relation.h"

#include <QLineF>

namespace duelo {

/** The orthogonal polyline of a relation, from the border of one box to the border of another. */
class RelationLine {
public:
    static constexpr double TipHalfWidth = 0.55; ///< The greatest extent of a tip to either side of its line.

    /** Starts with no points. */
    explicit RelationLine(Relation relation) : m_relation(std::move(relation)) {}

    /** The length of `tip` along its line, in ems. */
    static double getTipLength(LineTip tip);

    /** The label with its reading-direction marker, for a segment that runs in `direction` toward getTo(). */
    static QString formatLabel(const Relation &relation, QPointF direction = {1, 0});

    /** The relation that is drawn. */
    const Relation &getRelation() const { return m_relation; }

    /** The end points and bends, starting at the relation's getFrom(). */
    const QList<QPointF> &getPoints() const { return m_points; }

    /** The segments between consecutive points. */
    QList<QLineF> getSegments() const;

    /** The outline of the tip at one end: 3 points for an arrow or a triangle, 4 for a diamond, else none. */
    QList<QPointF> getTipOutline(bool atFrom) const;

    /** Appends `point`, merging it into the last segment if they are collinear. */
    void extendTo(QPointF point);

    /** Moves all points by `offset`. */
    void translate(QPointF offset);

private:
    Relation m_relation;
    QList<QPointF> m_points;
};

} // namespace duelo
