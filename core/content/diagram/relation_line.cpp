#include "core/content/diagram/relation_line.h"

namespace duelo {

double RelationLine::getTipLength(LineTip tip)
{
    if (tip == LineTip::HollowDiamond || tip == LineTip::FilledDiamond)
        return 1.4;
    if (tip == LineTip::Triangle)
        return 1.0;
    return tip == LineTip::Arrow ? 0.75 : 0;
}

QString RelationLine::formatLabel(const Relation &relation, QPointF direction)
{
    if (relation.getLabelDirection() == Relation::LabelDirection::Unspecified)
        return relation.getLabel();
    if (relation.getLabelDirection() == Relation::LabelDirection::Backward)
        direction = -direction;
    if (std::abs(direction.y()) > std::abs(direction.x()))
        return relation.getLabel() + (direction.y() > 0 ? " \u25BC" : " \u25B2");
    return direction.x() > 0 ? relation.getLabel() + " \u25B6" : "\u25C0 " + relation.getLabel();
}

QList<QLineF> RelationLine::getSegments() const
{
    QList<QLineF> segments;
    for (qsizetype i = 1; i < m_points.size(); ++i)
        segments.append({m_points[i - 1], m_points[i]});
    return segments;
}

QList<QPointF> RelationLine::getTipOutline(bool atFrom) const
{
    const LineTip tip = (atFrom ? m_relation.getFrom() : m_relation.getTo()).getTip();
    if (tip == LineTip::None)
        return {};
    const QPointF point = atFrom ? m_points.first() : m_points.last();
    const QLineF direction = QLineF(point, m_points[atFrom ? 1 : m_points.size() - 2]).unitVector();
    const QPointF along = getTipLength(tip) * QPointF(direction.dx(), direction.dy());
    const QPointF across = (tip == LineTip::Triangle ? TipHalfWidth : 0.4) * QPointF(direction.dy(), -direction.dx());
    if (tip == LineTip::Arrow || tip == LineTip::Triangle)
        return {point + along + across, point, point + along - across};
    return {point + along / 2 + across, point, point + along / 2 - across, point + along};
}

void RelationLine::extendTo(QPointF point)
{
    constexpr double Epsilon = 1e-6;
    if (!m_points.isEmpty() && (point - m_points.last()).manhattanLength() < Epsilon)
        return;
    if (m_points.size() >= 2) {
        const QPointF step = point - m_points[m_points.size() - 2];
        if (std::abs(step.x()) < Epsilon || std::abs(step.y()) < Epsilon)
            m_points.removeLast();
    }
    m_points.append(point);
}

void RelationLine::translate(QPointF offset)
{
    for (QPointF &point : m_points)
        point += offset;
}

} // namespace duelo
