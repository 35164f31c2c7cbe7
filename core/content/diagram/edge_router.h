#pragma once

#include "core/content/diagram/class_box.h"
#include "core/content/diagram/layering.h"
#include "core/content/diagram/relation_line.h"

#include <optional>
#include <vector>

namespace duelo {

/**
 * Computes node coordinates and orthogonal edge routes for a Layering, by channel routing.
 *
 * A channel lies between two layers. An edge leaves its box at a port, follows a horizontal track of the channel, and
 * ends at another port. It passes an intermediate layer through a dummy node of zero width. Each port reserves space
 * for its tip and its multiplicity, so for any layering no edge intersects a box or a multiplicity.
 */
class EdgeRouter {
public:
    /** `boxes` has one entry per class. `reservedLabels` indexes the relations whose last port reserves label space. */
    EdgeRouter(const Layering &layering, const QList<ClassBox> &boxes, const QList<int> &reservedLabels);

    /** The horizontal gap that `relation` needs between its classes when it is a flat edge. */
    static double getFlatEdgeGap(const Relation &relation);

    /** The frame of each class. */
    QList<QRectF> getFrames() const;

    /** The line of each relation. Generalisations with one parent share their segments and their triangle. */
    QList<RelationLine> buildLines() const;

    /** The multiplicities, the reserved labels and the labels of flat edges. */
    QList<DiagramText> buildTexts() const;

private:
    static constexpr double BoxGap = 1.7;
    static constexpr double TextOffset = 0.6;
    static constexpr double EdgeMargin = 0.9;
    static constexpr double PortShift = 0.45;

    /** A class's box or a dummy node. A class's node has the index of that class. */
    struct Node {
        int layer = 0;
        QRectF frame;
        double extent = 0;                       ///< From its left edge to the right end of its ports' texts.
        double stride = 0;                       ///< The minimum distance from its left edge to the next node's.
        std::array<std::vector<int>, 2> ports{}; ///< Top side, then bottom side; each from left to right.
    };

    struct Port {
        int node = 0;
        int net = 0;
        bool onBottom = false;
        LineTip tip = LineTip::None;
        QString multiplicity{};
        QString label{};
        double offset = 0;     ///< From the node's left edge.
        double textExtent = 0; ///< The extent of its texts to its right.
    };

    /** The ports that one edge, or the edges that share a triangle, connect within one channel. */
    struct Net {
        int channel = 0; ///< The index of the layer below it.
        std::vector<int> ports{};
        double y = 0;
    };

    // Ports, nets and dummy nodes: edge_router.cpp.
    const Relation &getRelation(int index) const { return m_layering.getDiagram().getRelations()[index]; }
    bool isDummyNode(int node) const { return node >= m_layering.getDiagram().getClasses().size(); }
    int addPort(int node, bool onBottom, int net);
    int addNet(int channel);
    void routeFlatEdge(int relation);
    void routeSameLayerEdge(int relation);
    void routeInterLayerEdges(const std::vector<int> &relations);
    int addDummyNode(int layer, double x);
    double getFlatEdgeY(int relation) const;

    // X coordinates: edge_router_columns.cpp.
    double getPortX(int port) const { return m_nodes[m_ports[port].node].frame.left() + m_ports[port].offset; }
    void packLayers();
    std::pair<double, int> getPortSortKey(int port) const;
    void distributePorts(int node);
    std::optional<double> getPortDisplacement(int port) const;
    void alignLayer(const std::vector<int> &layerNodes, double width, bool useTopPorts, bool useBottomPorts);
    std::pair<double, double> getPortRange(int port) const;
    void movePort(int port, double x);
    void straightenPath(const std::vector<int> &path);
    void assignXCoordinates();

    // Y coordinates: edge_router_tracks.cpp.
    std::pair<double, double> getNetSpan(int net) const;
    int getStackingCost(int upperNet, int lowerNet) const;
    std::vector<int> orderNets(int channel) const;
    void resolveOverlaps(int upperNet, int lowerNet);
    double getStubLength(int port) const;
    double assignTracks(int channel, double top);
    void assignYCoordinates();

    Layering m_layering;
    std::vector<Node> m_nodes;
    std::vector<Port> m_ports;
    std::vector<Net> m_nets;
    std::vector<std::vector<int>> m_layers;
    std::vector<std::vector<int>> m_paths;     ///< For each relation, its ports in order; empty for a flat edge.
    std::vector<std::vector<int>> m_flatEdges; ///< For each class, the flat edges to its right neighbour.
};

} // namespace duelo
