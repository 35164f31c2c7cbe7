#include "core/content/diagram/diagram_layout.h"

#include "core/content/diagram/edge_router.h"

#include <algorithm>

namespace duelo {
namespace {

bool isVertical(const QLineF &segment)
{
    return std::abs(segment.dy()) > std::abs(segment.dx());
}

/** The bounding box of two points, expanded by `margin` on every side. */
QRectF getPaddedBounds(QPointF first, QPointF second, double margin)
{
    return QRectF(first, second).normalized().adjusted(-margin, -margin, margin, margin);
}

/** Candidate top left corners for a label of `width` beside `segment`, the midpoint first. */
QList<QPointF> listLabelPositions(const QLineF &segment, double width, double overhang)
{
    constexpr double Height = DiagramText::Height;
    const bool vertical = isVertical(segment);
    const double slack = segment.length() + overhang - (vertical ? Height : width);
    QList<QPointF> corners;
    for (const double shift : {0.0, -0.2, 0.2, -0.45, 0.45}) {
        const QPointF anchor = segment.center() + shift * slack * (vertical ? QPointF(0, 1) : QPointF(1, 0));
        if (slack >= 0 && vertical)
            corners << anchor + QPointF(0.4, -Height / 2) << anchor + QPointF(-0.4 - width, -Height / 2);
        else if (slack >= 0)
            corners << anchor + QPointF(-width / 2, -0.1 - Height) << anchor + QPointF(-width / 2, 0.1);
    }
    return corners;
}

} // namespace

DiagramLayout::DiagramLayout(const Layering &layering, QList<ClassBox> boxes) : m_boxes(std::move(boxes))
{
    // Labels first try the free space. For those that do not fit, routing is repeated with space reserved.
    QList<int> reservedLabels;
    for (qsizetype previousCount = -1; previousCount < reservedLabels.size();) {
        previousCount = reservedLabels.size();
        const EdgeRouter router(layering, m_boxes, reservedLabels);
        m_frames = router.getFrames();
        m_lines = router.buildLines();
        m_texts = router.buildTexts();
        for (int i = 0; i < m_lines.size(); ++i) {
            const Relation &relation = m_lines[i].getRelation();
            if (!relation.getLabel().isEmpty() && !layering.isFlatEdge(relation) && !reservedLabels.contains(i) &&
                !placeLabel(i))
                reservedLabels.append(i);
        }
    }
    moveToOrigin(layering.getDiagram().getTitle());
}

/** Whether a label fits at `box`: it overlaps nothing, and is clearly nearer to its own line than to any other. */
bool DiagramLayout::canPlaceLabel(const QRectF &box, qsizetype ownLineIndex) const
{
    for (const QRectF &frame : m_frames) {
        if (box.intersects(frame.adjusted(-0.3, -0.05, 0.3, 0.05)))
            return false;
    }
    for (const DiagramText &text : m_texts) {
        if (box.intersects(text.getBox().adjusted(-0.9, 0, 0.9, 0)))
            return false;
    }
    const Relation &ownRelation = m_lines[ownLineIndex].getRelation();
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const QList<QPointF> &points = m_lines[i].getPoints();
        const bool isSameEdge = i == ownLineIndex || (ownRelation.isGeneralisation() &&
                                                      ownRelation.getFrom() == m_lines[i].getRelation().getFrom());
        const QRectF clearance = isSameEdge ? box.adjusted(-0.3, 0, 0.3, 0) : box.adjusted(-1, -0.4, 1, 0.4);
        for (qsizetype end = 1; end < points.size(); ++end) {
            if (clearance.intersects(getPaddedBounds(points[end - 1], points[end], 0.05)))
                return false;
        }
        for (const bool atFrom : {true, false}) {
            const QList<QPointF> tip = m_lines[i].getTipOutline(atFrom);
            if (!tip.isEmpty() &&
                box.intersects(getPaddedBounds(tip[0], tip[2], 0.05) | getPaddedBounds(tip[1], tip.last(), 0.05)))
                return false;
        }
    }
    return true;
}

bool DiagramLayout::placeLabel(qsizetype lineIndex)
{
    const Relation &relation = m_lines[lineIndex].getRelation();
    QList<QLineF> segments = m_lines[lineIndex].getSegments();
    // Generalisations share segments, so only the end of the last one, below the junction, identifies this relation.
    if (relation.isGeneralisation()) {
        const QPointF end = segments.last().p2();
        segments = {QLineF(end - QPointF(0, DiagramText::Height + 0.2), end)};
    }
    std::stable_sort(segments.begin(), segments.end(),
                     [](const QLineF &a, const QLineF &b) { return a.length() > b.length(); });
    const bool isLoop = relation.getFrom().getClassIndex() == relation.getTo().getClassIndex();
    for (const QLineF &segment : segments) {
        const QString label = RelationLine::formatLabel(relation, segment.p2() - segment.p1());
        const double width = DiagramText::measureWidth(label);
        for (const QPointF corner : listLabelPositions(segment, width, isLoop && !isVertical(segment) ? width : 0)) {
            if (canPlaceLabel({corner, QSizeF(width, DiagramText::Height)}, lineIndex)) {
                m_texts.append({label, corner});
                return true;
            }
        }
    }
    return false;
}

void DiagramLayout::moveToOrigin(const QString &title)
{
    // The margin holds the outer half of a stroke.
    constexpr double Margin = 0.1;
    QRectF bounds;
    for (const QRectF &frame : std::as_const(m_frames))
        bounds |= frame.adjusted(-Margin, -Margin, Margin, Margin);
    for (const RelationLine &line : std::as_const(m_lines)) {
        for (const QPointF point : line.getPoints())
            bounds |= getPaddedBounds(point, point, Margin);
    }
    for (const DiagramText &text : std::as_const(m_texts))
        bounds |= text.getBox();
    if (!title.isEmpty()) {
        const double left = bounds.center().x() - DiagramText::measureWidth(title) / 2;
        m_texts.append({title, {left, bounds.top() - DiagramText::Height - 0.5}, DiagramText::Bold});
        bounds |= m_texts.last().getBox();
    }
    for (QRectF &frame : m_frames)
        frame.translate(-bounds.topLeft());
    for (RelationLine &line : m_lines)
        line.translate(-bounds.topLeft());
    for (DiagramText &text : m_texts)
        text.translate(-bounds.topLeft());
    m_size = bounds.size();
}

int DiagramLayout::countCrossings() const
{
    constexpr double Tolerance = 0.01;
    std::vector<QRectF> verticalBoxes;
    std::vector<QRectF> horizontalBoxes;
    for (const RelationLine &line : m_lines) {
        for (const QLineF &segment : line.getSegments())
            (isVertical(segment) ? verticalBoxes : horizontalBoxes)
                .push_back(getPaddedBounds(segment.p1(), segment.p2(), 0));
    }
    QList<QPointF> points;
    for (const QRectF &verticalBox : verticalBoxes) {
        for (const QRectF &horizontalBox : horizontalBoxes) {
            const QPointF point(verticalBox.left(), horizontalBox.top());
            if (point.x() > horizontalBox.left() + Tolerance && point.x() < horizontalBox.right() - Tolerance &&
                point.y() > verticalBox.top() + Tolerance && point.y() < verticalBox.bottom() - Tolerance &&
                !points.contains(point))
                points.append(point);
        }
    }
    return static_cast<int>(points.size());
}

/** The horizontal distance from a generalisation's triangle to the centre of the lines that share it. */
double DiagramLayout::getCenterOffset(const RelationLine &line) const
{
    double left = line.getPoints().last().x();
    double right = left;
    for (const RelationLine &other : m_lines) {
        if (other.getPoints().first() == line.getPoints().first()) {
            left = std::min(left, other.getPoints().last().x());
            right = std::max(right, other.getPoints().last().x());
        }
    }
    return std::abs((left + right) / 2 - line.getPoints().first().x());
}

double DiagramLayout::computeReadabilityCost() const
{
    double cost = CrossingCost * countCrossings();
    for (const RelationLine &line : m_lines) {
        // Up to two bends are normal in an inheritance tree, and its horizontal segments are mostly shared.
        const bool isHierarchyEdge = line.getRelation().isGeneralisation();
        const qsizetype bendCount = line.getPoints().size() - 2;
        cost += isHierarchyEdge && bendCount <= 2 ? 0 : 0.014 * static_cast<double>(bendCount);
        cost += isHierarchyEdge ? 0.008 * std::min(3.0, getCenterOffset(line)) : 0;
        for (const QLineF &segment : line.getSegments()) {
            cost += (isHierarchyEdge && !isVertical(segment) ? 0.0005 : 0.0016) * segment.length();
            if (!isVertical(segment) && segment.length() < 1.2)
                cost += 0.04;
        }
    }
    return cost;
}

} // namespace duelo
