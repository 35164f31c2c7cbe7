// EdgeRouter's track assignment and y coordinates.

#include "core/content/diagram/edge_router.h"

#include <algorithm>

namespace duelo {
namespace {

constexpr double TrackGap = 0.9;
constexpr double MinChannelHeight = 2.5;
constexpr double MinSegmentGap = 0.4;
constexpr double CoordinateEpsilon = 1e-6;

} // namespace

std::pair<double, double> EdgeRouter::getNetSpan(int net) const
{
    const std::vector<int> &ports = m_nets[net].ports;
    std::pair span(getPortX(ports.front()), getPortX(ports.front()));
    for (const int port : ports)
        span = {std::min(span.first, getPortX(port)), std::max(span.second, getPortX(port))};
    return span;
}

/** The number of crossings if `upperNet` has its track above `lowerNet`. A vertical overlap counts as 10. */
int EdgeRouter::getStackingCost(int upperNet, int lowerNet) const
{
    const auto [upperLeft, upperRight] = getNetSpan(upperNet);
    const auto [lowerLeft, lowerRight] = getNetSpan(lowerNet);
    int cost = 0;
    for (const int portAbove : m_nets[lowerNet].ports) {
        if (m_ports[portAbove].onBottom && getPortX(portAbove) > upperLeft && getPortX(portAbove) < upperRight)
            ++cost;
    }
    for (const int portBelow : m_nets[upperNet].ports) {
        if (m_ports[portBelow].onBottom)
            continue;
        if (getPortX(portBelow) > lowerLeft && getPortX(portBelow) < lowerRight)
            ++cost;
        for (const int portAbove : m_nets[lowerNet].ports) {
            if (m_ports[portAbove].onBottom && std::abs(getPortX(portAbove) - getPortX(portBelow)) < 2 * MinSegmentGap)
                cost += 10;
        }
    }
    return cost;
}

/** The nets of `channel` that need a track, from the top. Greedily picks the one with the lowest penalty next. */
std::vector<int> EdgeRouter::orderNets(int channel) const
{
    std::vector<int> nets;
    for (int net = 0; net < static_cast<int>(m_nets.size()); ++net) {
        if (m_nets[net].channel == channel && getNetSpan(net).second - getNetSpan(net).first > CoordinateEpsilon)
            nets.push_back(net);
    }
    for (auto next = nets.begin(); next != nets.end(); ++next) {
        int minPenalty = std::numeric_limits<int>::max();
        auto best = next;
        for (auto candidate = next; candidate != nets.end() && minPenalty > 0; ++candidate) {
            int penalty = 0;
            for (auto other = next; other != nets.end(); ++other) {
                if (other != candidate)
                    penalty += std::max(0, getStackingCost(*candidate, *other) - getStackingCost(*other, *candidate));
            }
            if (penalty < minPenalty) {
                minPenalty = penalty;
                best = candidate;
            }
        }
        std::iter_swap(next, best);
    }
    return nets;
}

/** Resolves a cyclic vertical constraint by shifting a port by PortShift, for which every port reserves space. */
void EdgeRouter::resolveOverlaps(int upperNet, int lowerNet)
{
    for (const int portBelow : m_nets[upperNet].ports) {
        for (const int portAbove : m_nets[lowerNet].ports) {
            if (!m_ports[portBelow].onBottom && m_ports[portAbove].onBottom &&
                std::abs(getPortX(portAbove) - getPortX(portBelow)) < MinSegmentGap - CoordinateEpsilon)
                movePort(portBelow, getPortX(portAbove) + PortShift);
        }
    }
}

/** The minimum length of the segment at `port` before a bend or a crossing. */
double EdgeRouter::getStubLength(int port) const
{
    const Port &ownPort = m_ports[port];
    const int textCount = (ownPort.multiplicity.isEmpty() ? 0 : 1) + (ownPort.label.isEmpty() ? 0 : 1);
    return std::max({1.0, RelationLine::getTipLength(ownPort.tip) + 0.6, textCount * DiagramText::Height + 0.3});
}

/** Assigns a track to each net of `channel`, which starts at y = `top`. @return the y of the layer below. */
double EdgeRouter::assignTracks(int channel, double top)
{
    double firstTrack = top + TrackGap;
    double lowerStubLength = 0;
    for (int port = 0; port < static_cast<int>(m_ports.size()); ++port) {
        if (m_nets[m_ports[port].net].channel != channel)
            continue;
        if (m_ports[port].onBottom)
            firstTrack = std::max(firstTrack, m_nodes[m_ports[port].node].frame.bottom() + getStubLength(port));
        else
            lowerStubLength = std::max(lowerStubLength, getStubLength(port));
    }
    for (Net &net : m_nets) {
        if (net.channel == channel)
            net.y = firstTrack;
    }
    const std::vector<int> nets = orderNets(channel);
    for (size_t lower = 0; lower < nets.size(); ++lower) {
        for (size_t upper = 0; upper < lower; ++upper)
            resolveOverlaps(nets[upper], nets[lower]);
    }
    double lastTrack = firstTrack;
    for (size_t lower = 0; lower < nets.size(); ++lower) {
        const auto [left, right] = getNetSpan(nets[lower]);
        double &y = m_nets[nets[lower]].y;
        for (size_t upper = 0; upper < lower; ++upper) {
            const auto [upperLeft, upperRight] = getNetSpan(nets[upper]);
            if (left < upperRight + 1.5 && upperLeft < right + 1.5)
                y = std::max(y, m_nets[nets[upper]].y + TrackGap);
        }
        lastTrack = std::max(lastTrack, y);
    }
    return std::max(lastTrack + lowerStubLength, top + (lowerStubLength > 0 ? MinChannelHeight : BoxGap));
}

void EdgeRouter::assignYCoordinates()
{
    double bottom = 0;
    for (int layer = 0; layer < static_cast<int>(m_layers.size()); ++layer) {
        const double top = assignTracks(layer, bottom);
        for (const int node : m_layers[layer]) {
            m_nodes[node].frame.moveTop(top);
            bottom = std::max(bottom, m_nodes[node].frame.bottom());
        }
    }
}

} // namespace duelo
