#pragma once

#include "core/content/diagram/diagram_layout.h"

namespace duelo::test {

/** Checks the invariants of a DiagramLayout from its geometry alone. The property test and the fuzzer share it. */
class LayoutChecker {
public:
    /** The violated invariants, separated by semicolons; empty if there are none. */
    static QString findViolations(const ClassDiagram &diagram, const DiagramLayout &layout)
    {
        LayoutChecker checker(layout);
        checker.require(layout.getFrames().size() == diagram.getClasses().size(), "a class is missing");
        checker.require(layout.getLines().size() == diagram.getRelations().size(), "a relation is missing");
        checker.checkBoxesAndTexts();
        for (qsizetype i = 0; i < layout.getLines().size(); ++i) {
            checker.checkLine(layout.getLines()[i]);
            for (qsizetype other = 0; other < i; ++other)
                checker.checkLineSeparation(layout.getLines()[i], layout.getLines()[other]);
        }
        checker.checkTextCount(diagram);
        return checker.m_violations.join("; ");
    }

private:
    static constexpr double Epsilon = 0.001;

    explicit LayoutChecker(const DiagramLayout &layout) : m_layout(layout) {}

    static QRectF expandRect(const QRectF &box, double margin)
    {
        return box.normalized().adjusted(-margin, -margin, margin, margin);
    }
    static QRectF getSegmentBounds(const QLineF &segment, double margin)
    {
        return expandRect({segment.p1(), segment.p2()}, margin);
    }

    void require(bool condition, const char *message)
    {
        if (!condition && !m_violations.contains(message))
            m_violations.append(message);
    }

    void requireInside(const QRectF &box)
    {
        require(expandRect({QPointF(), m_layout.getSize()}, Epsilon).contains(box),
                "an element is outside the layout's bounds");
    }

    void checkBoxesAndTexts()
    {
        for (qsizetype i = 0; i < m_layout.getFrames().size(); ++i) {
            m_obstacles.append(m_layout.getFrames()[i]);
            for (const DiagramText &text : m_layout.getBoxes()[i].layOutTexts(m_obstacles.last()))
                require(m_obstacles.last().contains(text.getBox()), "a member is outside its box");
        }
        for (const DiagramText &text : m_layout.getTexts())
            m_obstacles.append(text.getBox());
        for (qsizetype i = 0; i < m_obstacles.size(); ++i) {
            requireInside(m_obstacles[i]);
            for (qsizetype other = 0; other < i; ++other)
                require(!expandRect(m_obstacles[i], -Epsilon).intersects(m_obstacles[other]), "boxes or texts overlap");
        }
    }

    void requireNoOverlap(const QRectF &box, const char *message)
    {
        requireInside(box);
        for (const QRectF &obstacle : std::as_const(m_obstacles))
            require(!box.intersects(expandRect(obstacle, -3 * Epsilon)), message);
    }

    void checkLine(const RelationLine &line)
    {
        const QRectF from = m_layout.getFrames()[line.getRelation().getFrom().getClassIndex()];
        const QRectF to = m_layout.getFrames()[line.getRelation().getTo().getClassIndex()];
        require(!line.getRelation().isGeneralisation() || from.bottom() < to.top(), "a parent is not above its child");
        require(expandRect(from, Epsilon).contains(line.getPoints().first()) &&
                    expandRect(to, Epsilon).contains(line.getPoints().last()),
                "a line does not reach its box");
        for (const QLineF &segment : line.getSegments()) {
            require(std::abs(segment.dx()) < Epsilon || std::abs(segment.dy()) < Epsilon,
                    "a segment is not axis-aligned");
            requireNoOverlap(getSegmentBounds(segment, Epsilon), "a line passes through a box or a text");
        }
        require(
            line.getSegments().first().length() >= RelationLine::getTipLength(line.getRelation().getFrom().getTip()) &&
                line.getSegments().last().length() >= RelationLine::getTipLength(line.getRelation().getTo().getTip()),
            "a line bends inside its tip");
        for (const QRectF &tip : getTipBounds(line))
            requireNoOverlap(tip, "a tip covers a box or a text");
    }

    static QList<QRectF> getTipBounds(const RelationLine &line)
    {
        QList<QRectF> boxes;
        for (const bool atFrom : {true, false}) {
            QRectF box;
            for (const QPointF point : line.getTipOutline(atFrom))
                box |= expandRect({point, point}, Epsilon);
            if (!box.isNull())
                boxes.append(box);
        }
        return boxes;
    }

    /** Lines may cross, but only those that share a triangle may overlap or touch each other's tips. */
    void checkLineSeparation(const RelationLine &first, const RelationLine &second)
    {
        if (first.getRelation().isGeneralisation() && first.getRelation().getFrom() == second.getRelation().getFrom() &&
            first.getRelation().isDashed() == second.getRelation().isDashed())
            return;
        for (const QLineF &a : first.getSegments()) {
            for (const QLineF &b : second.getSegments()) {
                const bool parallel = (std::abs(a.dx()) < Epsilon) == (std::abs(b.dx()) < Epsilon);
                require(!parallel || !getSegmentBounds(a, 0.15).intersects(getSegmentBounds(b, 0.15)),
                        "two lines overlap");
                for (const QRectF &tip : getTipBounds(first))
                    require(!tip.intersects(getSegmentBounds(b, Epsilon)), "a line crosses a tip");
            }
            for (const QRectF &tip : getTipBounds(second))
                require(!tip.intersects(getSegmentBounds(a, Epsilon)), "a line crosses a tip");
        }
    }

    void checkTextCount(const ClassDiagram &diagram)
    {
        qsizetype expectedCount = diagram.getTitle().isEmpty() ? 0 : 1;
        for (const Relation &relation : diagram.getRelations()) {
            expectedCount +=
                (relation.getLabel().isEmpty() ? 0 : 1) + (relation.getTo().getMultiplicity().isEmpty() ? 0 : 1);
            // Lines that share a triangle also share its multiplicity.
            expectedCount += relation.getFrom().getMultiplicity().isEmpty() || relation.isGeneralisation() ? 0 : 1;
        }
        require(m_layout.getTexts().size() >= expectedCount, "a label or a multiplicity is missing");
    }

    const DiagramLayout &m_layout;
    QList<QRectF> m_obstacles;
    QStringList m_violations;
};

} // namespace duelo::test
