// EdgeRouter's x coordinate assignment.

#include "core/content/diagram/edge_router.h"

#include <algorithm>

namespace duelo {
namespace {

constexpr double PortGap = 2.0;
constexpr double MaxCoordinate = 1e6;

/** A target x coordinate with its weight; `count` is the number of targets merged into it. */
struct WeightedTarget {
    double x;
    double weight;
    size_t count = 1;
};

/** The non-decreasing positions nearest to `targets`: weighted isotonic regression, pooling adjacent violators. */
std::vector<double> fitNonDecreasing(const std::vector<WeightedTarget> &targets)
{
    std::vector<WeightedTarget> groups;
    groups.reserve(targets.size());
    for (WeightedTarget group : targets) {
        while (!groups.empty() && groups.back().x > group.x) {
            const WeightedTarget &previous = groups.back();
            const double weight = previous.weight + group.weight;
            group = {(previous.x * previous.weight + group.x * group.weight) / weight, weight,
                     previous.count + group.count};
            groups.pop_back();
        }
        groups.push_back(group);
    }
    std::vector<double> positions;
    positions.reserve(targets.size());
    for (const WeightedTarget &group : groups)
        positions.insert(positions.end(), group.count, group.x);
    return positions;
}

} // namespace

/** Packs each layer's nodes at their minimum spacing, centred on x = 0. */
void EdgeRouter::packLayers()
{
    for (const std::vector<int> &layerNodes : m_layers) {
        double x = 0;
        for (const int index : layerNodes) {
            Node &node = m_nodes[index];
            node.extent = std::max(node.extent, node.frame.width());
            node.stride = node.extent + BoxGap;
            for (size_t i = 0; !isDummyNode(index) && i < m_flatEdges[index].size(); ++i)
                node.stride =
                    std::max(node.stride, node.frame.width() + getFlatEdgeGap(getRelation(m_flatEdges[index][i])));
            node.frame.moveLeft(x);
            x += node.stride;
        }
        for (const int index : layerNodes)
            m_nodes[index].frame.translate(-(x - BoxGap) / 2, 0);
    }
}

/** The key that sorts the ports of a side without crossings: a barycentre, with same-layer edges nested outermost. */
std::pair<double, int> EdgeRouter::getPortSortKey(int port) const
{
    const Port &ownPort = m_ports[port];
    const std::vector<int> &ports = m_nets[ownPort.net].ports;
    double sum = 0;
    int oppositeCount = 0;
    for (const int other : ports) {
        if (m_ports[other].onBottom != ownPort.onBottom) {
            sum += m_nodes[m_ports[other].node].frame.center().x();
            ++oppositeCount;
        }
    }
    if (oppositeCount > 0)
        return {sum / oppositeCount, ownPort.net};
    const int partner = m_ports[ports.front() == port ? ports.back() : ports.front()].node;
    const double distance = m_nodes[partner].frame.left() - m_nodes[ownPort.node].frame.left();
    if (partner == ownPort.node)
        return {2 * MaxCoordinate, port};
    return distance > 0 ? std::pair(MaxCoordinate - distance, -ownPort.net)
                        : std::pair(-MaxCoordinate - distance, ownPort.net);
}

/** Spaces the ports of both sides evenly, widening the box if they and their texts need it. */
void EdgeRouter::distributePorts(int node)
{
    Node &box = m_nodes[node];
    std::array<double, 2> usedWidth{};
    for (const bool onBottom : {false, true}) {
        std::vector<int> &ports = box.ports[onBottom];
        std::sort(ports.begin(), ports.end(), [this](int a, int b) { return getPortSortKey(a) < getPortSortKey(b); });
        double nextOffset = 0;
        for (const int index : ports) {
            Port &port = m_ports[index];
            const double textWidth =
                std::max(DiagramText::measureWidth(port.multiplicity), DiagramText::measureWidth(port.label));
            port.textExtent = textWidth > 0 ? TextOffset + textWidth : 0;
            port.offset = usedWidth[onBottom] = nextOffset;
            nextOffset += std::max(PortGap, port.textExtent + 2 * PortShift + RelationLine::TipHalfWidth);
        }
        box.frame.setWidth(std::max(box.frame.width(), usedWidth[onBottom] + 2 * (EdgeMargin + PortShift)));
    }
    box.extent = box.frame.width();
    for (const bool onBottom : {false, true}) {
        const std::vector<int> &ports = box.ports[onBottom];
        const double slack = box.frame.width() - 2 * (EdgeMargin + PortShift) - usedWidth[onBottom];
        for (size_t i = 0; i < ports.size(); ++i) {
            Port &port = m_ports[ports[i]];
            port.offset +=
                EdgeMargin + PortShift + slack * static_cast<double>(i + 1) / static_cast<double>(ports.size() + 1);
            box.extent = std::max(box.extent, port.offset + port.textExtent);
        }
    }
}

/** The x shift that centres `port`'s side of its net on the opposite side; nullopt if that side has no port. */
std::optional<double> EdgeRouter::getPortDisplacement(int port) const
{
    double minX[2] = {MaxCoordinate, MaxCoordinate};
    double maxX[2] = {-MaxCoordinate, -MaxCoordinate};
    for (const int other : m_nets[m_ports[port].net].ports) {
        const int opposite = m_ports[other].onBottom != m_ports[port].onBottom ? 1 : 0;
        const double x = getPortX(other);
        minX[opposite] = std::min(minX[opposite], x);
        maxX[opposite] = std::max(maxX[opposite], x);
    }
    if (minX[1] == MaxCoordinate)
        return std::nullopt;
    return (minX[1] + maxX[1] - minX[0] - maxX[0]) / 2;
}

/** Moves a layer's nodes toward their neighbours in the adjacent layers, within `width` centred on x = 0. */
void EdgeRouter::alignLayer(const std::vector<int> &layerNodes, double width, bool useTopPorts, bool useBottomPorts)
{
    std::vector<WeightedTarget> targets;
    targets.reserve(layerNodes.size());
    double packedWidth = 0;
    for (const int index : layerNodes) {
        const Node &node = m_nodes[index];
        double displacement = 0;
        double weight = 1e-9;
        for (const bool onBottom : {false, true}) {
            for (const int port : node.ports[onBottom]) {
                const std::optional<double> portDisplacement =
                    (onBottom ? useBottomPorts : useTopPorts) ? getPortDisplacement(port) : std::nullopt;
                // Generalisations weigh more, since an off-centre inheritance tree is the most noticeable.
                const double portWeight =
                    m_ports[m_nets[m_ports[port].net].ports.front()].tip == LineTip::Triangle ? 6 : 1;
                displacement += portDisplacement ? portWeight * *portDisplacement : 0;
                weight += portDisplacement ? portWeight : 0;
            }
        }
        // A node with no weighted port stays next to its left neighbour.
        const bool followsPrevious = weight < 1 && !targets.empty();
        targets.push_back(
            {followsPrevious ? targets.back().x : node.frame.left() + displacement / weight - packedWidth, weight});
        packedWidth += node.stride;
    }
    // If such a node has a flat edge to its right neighbour, it stays next to that one instead.
    for (size_t i = layerNodes.size() - 1; i > 0; --i) {
        if (targets[i - 1].weight < 1 && !isDummyNode(layerNodes[i - 1]) && !m_flatEdges[layerNodes[i - 1]].empty())
            targets[i - 1].x = targets[i].x;
    }
    const std::vector<double> positions = fitNonDecreasing(targets);
    const double maxOffset = std::max(-width / 2, width / 2 - (packedWidth - BoxGap));
    packedWidth = 0;
    for (size_t i = 0; i < layerNodes.size(); ++i) {
        m_nodes[layerNodes[i]].frame.moveLeft(std::clamp(positions[i], -width / 2, maxOffset) + packedWidth);
        packedWidth += m_nodes[layerNodes[i]].stride;
    }
}

/** The range of x within which `port` may move, along its box or together with its dummy node. */
std::pair<double, double> EdgeRouter::getPortRange(int port) const
{
    const Port &ownPort = m_ports[port];
    const Node &node = m_nodes[ownPort.node];
    if (isDummyNode(ownPort.node)) {
        const std::vector<int> &layerNodes = m_layers[node.layer];
        const auto iterator = std::find(layerNodes.begin(), layerNodes.end(), ownPort.node);
        return {iterator == layerNodes.begin() ? -MaxCoordinate
                                               : m_nodes[iterator[-1]].frame.left() + m_nodes[iterator[-1]].stride,
                iterator + 1 == layerNodes.end() ? MaxCoordinate : m_nodes[iterator[1]].frame.left() - BoxGap};
    }
    const auto spacing = [this](int left) {
        return std::max(PortGap, m_ports[left].textExtent + 2 * PortShift + RelationLine::TipHalfWidth);
    };
    const std::vector<int> &side = node.ports[ownPort.onBottom];
    const auto iterator = std::find(side.begin(), side.end(), port);
    const double rightmost = std::min(node.frame.width() - EdgeMargin - PortShift, node.extent - ownPort.textExtent);
    return {iterator == side.begin() ? node.frame.left() + EdgeMargin : getPortX(iterator[-1]) + spacing(iterator[-1]),
            iterator + 1 == side.end() ? node.frame.left() + rightmost : getPortX(iterator[1]) - spacing(port)};
}

void EdgeRouter::movePort(int port, double x)
{
    Node &node = m_nodes[m_ports[port].node];
    if (isDummyNode(m_ports[port].node))
        node.frame.moveLeft(x);
    else
        m_ports[port].offset = x - node.frame.left();
}

/** Aligns the ports of `path` into as few vertical segments as their ranges allow. */
void EdgeRouter::straightenPath(const std::vector<int> &path)
{
    constexpr double MaxBranchOffset = 1.5;
    for (size_t first = 0; first < path.size();) {
        auto [minX, maxX] = getPortRange(path[first]);
        size_t last = first;
        for (; last + 1 < path.size(); ++last) {
            const Port &next = m_ports[path[last + 1]];
            const bool isSameLayer = path.size() == 2 && next.onBottom == m_ports[path[last]].onBottom;
            const bool branches = next.net == m_ports[path[last]].net && m_nets[next.net].ports.size() > 2;
            const auto [nextMinX, nextMaxX] = getPortRange(path[last + 1]);
            if (isSameLayer ||
                (branches && std::abs(getPortX(path[last]) - getPortX(path[last + 1])) > MaxBranchOffset) ||
                std::max(minX, nextMinX) > std::min(maxX, nextMaxX))
                break;
            minX = std::max(minX, nextMinX);
            maxX = std::min(maxX, nextMaxX);
        }
        const double x = std::max(minX, std::min(maxX, (getPortX(path[first]) + getPortX(path[last])) / 2));
        for (; first <= last; ++first)
            movePort(path[first], x);
    }
}

void EdgeRouter::assignXCoordinates()
{
    packLayers();
    for (int node = 0; !isDummyNode(node); ++node)
        distributePorts(node);
    packLayers();
    double width = m_layering.isCompact() ? 0 : MaxCoordinate;
    for (const std::vector<int> &layerNodes : m_layers)
        width = std::max(width, -2 * m_nodes[layerNodes.front()].frame.left());

    constexpr int SweepCount = 3;
    for (int sweep = 0; sweep < SweepCount; ++sweep) {
        for (const std::vector<int> &layerNodes : m_layers)
            alignLayer(layerNodes, width, true, sweep == 1);
        for (auto layerNodes = m_layers.rbegin(); layerNodes != m_layers.rend(); ++layerNodes)
            alignLayer(*layerNodes, width, sweep == 1, true);
    }
    for (const std::vector<int> &layerNodes : m_layers)
        alignLayer(layerNodes, width, true, true);
    // In the second pass, a port may use space that its neighbour freed in the first.
    for (int pass = 0; pass < 2; ++pass) {
        for (const std::vector<int> &path : m_paths)
            straightenPath(path);
    }
}

} // namespace duelo
