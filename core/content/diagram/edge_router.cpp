#include "core/content/diagram/edge_router.h"

#include <algorithm>
#include <map>

namespace duelo {
namespace {

constexpr double LabelPadding = 0.4;
constexpr double FlatEdgeSpacing = 0.6;

double getClearanceAbove(const Relation &relation)
{
    return relation.getLabel().isEmpty() ? 0.7 : DiagramText::Height + 0.15;
}

double getClearanceBelow(const Relation &relation)
{
    const bool hasNoMultiplicity =
        relation.getFrom().getMultiplicity().isEmpty() && relation.getTo().getMultiplicity().isEmpty();
    return hasNoMultiplicity ? 0.7 : DiagramText::Height + RelationLine::TipHalfWidth;
}

bool sharesTriangle(const Relation &first, const Relation &second)
{
    return first.isGeneralisation() && first.getFrom() == second.getFrom() && first.isDashed() == second.isDashed();
}

} // namespace

EdgeRouter::EdgeRouter(const Layering &layering, const QList<ClassBox> &boxes, const QList<int> &reservedLabels)
    : m_layering(layering), m_layers(layering.getLayerCount()), m_paths(layering.getDiagram().getRelations().size()),
      m_flatEdges(boxes.size())
{
    for (int i = 0; i < boxes.size(); ++i) {
        m_nodes.push_back({layering.getLayer(i), QRectF({0, 0}, boxes[i].getSize())});
        m_layers[layering.getLayer(layering.getClassAt(i))].push_back(layering.getClassAt(i));
    }
    const int relationCount = static_cast<int>(m_paths.size());
    std::map<int, std::vector<int>> edgeGroups;
    for (int i = 0; i < relationCount; ++i) {
        const Relation &relation = getRelation(i);
        int first = 0;
        while (first < i && !sharesTriangle(getRelation(first), relation))
            ++first;
        if (layering.isFlatEdge(relation))
            routeFlatEdge(i);
        else if (layering.getLayer(relation.getFrom().getClassIndex()) ==
                 layering.getLayer(relation.getTo().getClassIndex()))
            routeSameLayerEdge(i);
        else
            edgeGroups[first].push_back(i);
    }
    packLayers();
    for (const auto &[first, edgeGroup] : edgeGroups)
        routeInterLayerEdges(edgeGroup);
    for (int i = 0; i < relationCount; ++i) {
        if (m_paths[i].empty())
            continue;
        const Relation &relation = getRelation(i);
        Port &from = m_ports[m_paths[i].front()];
        Port &to = m_ports[m_paths[i].back()];
        from.tip = relation.getFrom().getTip();
        from.multiplicity = relation.getFrom().getMultiplicity();
        to.tip = relation.getTo().getTip();
        to.multiplicity = relation.getTo().getMultiplicity();
        if (reservedLabels.contains(i))
            to.label = RelationLine::formatLabel(relation, {0, to.onBottom ? -1.0 : 1.0});
    }
    assignXCoordinates();
    assignYCoordinates();
}

double EdgeRouter::getFlatEdgeGap(const Relation &relation)
{
    const double tipLength =
        RelationLine::getTipLength(relation.getFrom().getTip()) + RelationLine::getTipLength(relation.getTo().getTip());
    const double multiplicityWidth = DiagramText::measureWidth(relation.getFrom().getMultiplicity()) +
                                     DiagramText::measureWidth(relation.getTo().getMultiplicity()) + 2 * LabelPadding +
                                     1.2;
    const double labelWidth = DiagramText::measureWidth(RelationLine::formatLabel(relation)) + 2 * LabelPadding;
    return std::max({3.0, tipLength + 1.6, multiplicityWidth, tipLength + labelWidth});
}

int EdgeRouter::addPort(int node, bool onBottom, int net)
{
    const int port = static_cast<int>(m_ports.size());
    m_ports.push_back({node, net, onBottom});
    m_nodes[node].ports[onBottom].push_back(port);
    m_nets[net].ports.push_back(port);
    return port;
}

int EdgeRouter::addNet(int channel)
{
    m_nets.push_back({channel});
    return static_cast<int>(m_nets.size()) - 1;
}

/** Adds a flat edge. Both boxes grow as needed to stack all the flat edges between them. */
void EdgeRouter::routeFlatEdge(int relation)
{
    const int from = getRelation(relation).getFrom().getClassIndex();
    const int to = getRelation(relation).getTo().getClassIndex();
    std::vector<int> &bundle = m_flatEdges[m_layering.getPosition(from) < m_layering.getPosition(to) ? from : to];
    bundle.push_back(relation);
    double height = FlatEdgeSpacing * static_cast<double>(bundle.size() - 1);
    for (const int edge : bundle)
        height += getClearanceAbove(getRelation(edge)) + getClearanceBelow(getRelation(edge));
    for (const int node : {from, to})
        m_nodes[node].frame.setHeight(std::max(height, m_nodes[node].frame.height()));
}

/** Routes a same-layer edge above the layer, whose boxes are top-aligned, unless that needs an extra channel. */
void EdgeRouter::routeSameLayerEdge(int relation)
{
    const int from = getRelation(relation).getFrom().getClassIndex();
    const bool routesBelow = m_nodes[from].layer == 0 && m_layers.size() > 1;
    const int net = addNet(m_nodes[from].layer + (routesBelow ? 1 : 0));
    m_paths[relation] = {addPort(from, routesBelow, net),
                         addPort(getRelation(relation).getTo().getClassIndex(), routesBelow, net)};
}

/** Routes inter-layer edges that leave one port: a single edge, or those that share a triangle. */
void EdgeRouter::routeInterLayerEdges(const std::vector<int> &relations)
{
    const int start = getRelation(relations.front()).getFrom().getClassIndex();
    int furthest = start;
    for (const int relation : relations) {
        const int end = getRelation(relation).getTo().getClassIndex();
        if (furthest == start || m_nodes[end].layer > m_nodes[furthest].layer)
            furthest = end;
    }
    const bool isDownward = m_nodes[furthest].layer > m_nodes[start].layer;
    const double centerX = (m_nodes[start].frame.center().x() + m_nodes[furthest].frame.center().x()) / 2;
    std::vector<int> trunk;
    for (int node = start;;) {
        const int net = addNet(m_nodes[node].layer + (isDownward ? 1 : 0));
        const int nextLayer = m_nodes[node].layer + (isDownward ? 1 : -1);
        trunk.push_back(addPort(node, isDownward, net));
        for (const int relation : relations) {
            const int end = getRelation(relation).getTo().getClassIndex();
            if (m_nodes[end].layer == nextLayer) {
                m_paths[relation] = trunk;
                m_paths[relation].push_back(addPort(end, !isDownward, net));
            }
        }
        if (nextLayer == m_nodes[furthest].layer)
            return;
        node = addDummyNode(nextLayer, centerX);
        trunk.push_back(addPort(node, !isDownward, net));
    }
}

/** Inserts a dummy node in the gap of `layer` nearest to `x`, skipping gaps that a flat edge spans. */
int EdgeRouter::addDummyNode(int layer, double x)
{
    std::vector<int> &nodes = m_layers[layer];
    size_t best = 0;
    double bestX = std::min(x, m_nodes[nodes.front()].frame.left());
    for (size_t gap = 1; gap <= nodes.size(); ++gap) {
        const int previousNode = nodes[gap - 1];
        if (!isDummyNode(previousNode) && !m_flatEdges[previousNode].empty())
            continue;
        const double left = m_nodes[previousNode].frame.right();
        const double nearest = std::max(left, gap < nodes.size() ? std::min(x, m_nodes[nodes[gap]].frame.left()) : x);
        if (std::abs(nearest - x) <= std::abs(bestX - x)) {
            best = gap;
            bestX = nearest;
        }
    }
    const int dummyNode = static_cast<int>(m_nodes.size());
    m_nodes.push_back({layer, QRectF(bestX, 0, 0, 0)});
    nodes.insert(nodes.begin() + static_cast<std::ptrdiff_t>(best), dummyNode);
    return dummyNode;
}

/** The y of a flat edge. Those between two classes are distributed over the height of the shorter box. */
double EdgeRouter::getFlatEdgeY(int relation) const
{
    const int from = getRelation(relation).getFrom().getClassIndex();
    const int to = getRelation(relation).getTo().getClassIndex();
    const std::vector<int> &bundle = m_flatEdges[m_layering.getPosition(from) < m_layering.getPosition(to) ? from : to];
    double slack = std::min(m_nodes[from].frame.height(), m_nodes[to].frame.height());
    for (const int edge : bundle)
        slack -= getClearanceAbove(getRelation(edge)) + getClearanceBelow(getRelation(edge));
    const double spacing = (slack + 2 * FlatEdgeSpacing) / static_cast<double>(bundle.size() + 1);
    double y = m_nodes[from].frame.top() - FlatEdgeSpacing;
    for (const int edge : bundle) {
        y += spacing + getClearanceAbove(getRelation(edge));
        if (edge == relation)
            break;
        y += getClearanceBelow(getRelation(edge));
    }
    return y;
}

QList<QRectF> EdgeRouter::getFrames() const
{
    QList<QRectF> rectangles;
    for (size_t i = 0; i < m_flatEdges.size(); ++i)
        rectangles.append(m_nodes[i].frame);
    return rectangles;
}

QList<RelationLine> EdgeRouter::buildLines() const
{
    QList<RelationLine> relationLines;
    for (int i = 0; i < static_cast<int>(m_paths.size()); ++i) {
        RelationLine line(getRelation(i));
        const QRectF &from = m_nodes[getRelation(i).getFrom().getClassIndex()].frame;
        const QRectF &to = m_nodes[getRelation(i).getTo().getClassIndex()].frame;
        const std::vector<int> &path = m_paths[i];
        if (path.empty()) {
            const bool rightward = from.left() < to.left();
            line.extendTo({rightward ? from.right() : from.left(), getFlatEdgeY(i)});
            line.extendTo({rightward ? to.left() : to.right(), getFlatEdgeY(i)});
        } else {
            line.extendTo({getPortX(path.front()), m_ports[path.front()].onBottom ? from.bottom() : from.top()});
            for (const int port : path)
                line.extendTo({getPortX(port), m_nets[m_ports[port].net].y});
            line.extendTo({getPortX(path.back()), m_ports[path.back()].onBottom ? to.bottom() : to.top()});
        }
        relationLines.append(line);
    }
    return relationLines;
}

QList<DiagramText> EdgeRouter::buildTexts() const
{
    QList<DiagramText> labels;
    for (int i = 0; i < static_cast<int>(m_ports.size()); ++i) {
        const Port &port = m_ports[i];
        const QRectF &frame = m_nodes[port.node].frame;
        double y = port.onBottom ? frame.bottom() + 0.1 : frame.top() - 0.1 - DiagramText::Height;
        for (const QString &text : {port.multiplicity, port.label}) {
            if (text.isEmpty())
                continue;
            labels.append({text, {getPortX(i) + (port.tip == LineTip::None ? LabelPadding : TextOffset), y}});
            y += port.onBottom ? DiagramText::Height : -DiagramText::Height;
        }
    }
    for (int left = 0; left < static_cast<int>(m_flatEdges.size()); ++left) {
        for (const int index : m_flatEdges[left]) {
            const Relation &relation = getRelation(index);
            const bool rightward = relation.getFrom().getClassIndex() == left;
            const RelationEnd &first = rightward ? relation.getFrom() : relation.getTo();
            const RelationEnd &last = rightward ? relation.getTo() : relation.getFrom();
            const double start = m_nodes[left].frame.right() + LabelPadding;
            const double end = m_nodes[last.getClassIndex()].frame.left() - LabelPadding;
            const double y = getFlatEdgeY(index);
            const double multiplicityY =
                y + (first.getTip() == LineTip::None && last.getTip() == LineTip::None ? 0.1 : LabelPadding);
            const QString label = RelationLine::formatLabel(relation, {rightward ? 1.0 : -1.0, 0});
            const double centerX =
                (start + RelationLine::getTipLength(first.getTip()) + end - RelationLine::getTipLength(last.getTip())) /
                2;
            labels.append({first.getMultiplicity(), {start, multiplicityY}});
            labels.append(
                {last.getMultiplicity(), {end - DiagramText::measureWidth(last.getMultiplicity()), multiplicityY}});
            labels.append({label, {centerX - DiagramText::measureWidth(label) / 2, y - 0.1 - DiagramText::Height}});
        }
    }
    labels.removeIf([](const DiagramText &text) { return text.getText().isEmpty(); });
    return labels;
}

} // namespace duelo
