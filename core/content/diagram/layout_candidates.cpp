#include "core/content/diagram/layout_candidates.h"

#include "core/content/diagram/edge_router.h"
#include "core/model/random.h"

#include <cmath>

namespace duelo {
namespace {

/** The cost of fitting `size` into `available`. Costs are logarithms of scale: 0.1 means about 10% smaller. */
double computeSizeCost(QSizeF size, QSizeF available)
{
    const double shrinkFactor = std::max({1.0, size.width() / available.width(), size.height() / available.height()});
    // Among layouts that fit, prefers the one that leaves the most height for the rest of the question.
    return std::log(shrinkFactor) + 0.05 * std::log(size.width()) + 0.2 * std::log(size.height());
}

/** Penalises parts before their whole, generalisations that skip layers, and departures from source order. */
double computeOrderCost(const Layering &layering)
{
    double cost = 0;
    for (const Relation &relation : layering.getDiagram().getRelations()) {
        const int from = relation.getFrom().getClassIndex();
        const int to = relation.getTo().getClassIndex();
        if (layering.getPosition(from) > layering.getPosition(to))
            cost += relation.getFrom().getTip() != LineTip::None ? 0.03 : 0.01;
        if (relation.isGeneralisation())
            cost += 0.06 * (layering.getLayer(to) - layering.getLayer(from) - 1);
    }
    for (int position = 0; position < layering.getDiagram().getClasses().size(); ++position)
        cost += 0.002 * std::abs(layering.getClassAt(position) - position);
    return cost;
}

/** Searches for the best Layering for one available size, by simulated annealing. */
class LayoutSearch {
public:
    LayoutSearch(const ClassDiagram &diagram, QSizeF available) : m_diagram(diagram), m_available(available)
    {
        for (const DiagramClass &diagramClass : diagram.getClasses())
            m_boxes.append(ClassBox(diagramClass));
        for (const Relation &relation : diagram.getRelations())
            m_gaps.push_back(EdgeRouter::getFlatEdgeGap(relation));
    }

    /** Anneals several times with estimateCost(), then refines the best result with computeCost(). */
    Layering findBestLayering()
    {
        constexpr int RestartCount = 6;
        const int classCount = static_cast<int>(m_boxes.size());
        Layering best(m_diagram);
        double bestCost = 0;
        for (int restart = 0; restart < RestartCount; ++restart) {
            const Layering candidate = anneal(Layering(m_diagram), &LayoutSearch::estimateCost,
                                              100 + 8 * classCount * classCount, 0.7 / classCount);
            const double cost = computeCost(candidate);
            if (restart == 0 || cost < bestCost) {
                best = candidate;
                bestCost = cost;
            }
        }
        // A full layout is about quadratic in the number of relations, so a dense diagram gets fewer steps.
        const int relationCount = static_cast<int>(m_diagram.getRelations().size());
        return anneal(best, &LayoutSearch::computeCost,
                      std::min(9 * classCount, 14000 / (1 + relationCount * relationCount)), 0.005);
    }

    const QList<ClassBox> &getBoxes() const { return m_boxes; }

private:
    using CostFunction = double (LayoutSearch::*)(const Layering &) const;

    /** Accepts a cost increase of up to `temperature`, which falls linearly to 0, in order to escape local minima. */
    Layering anneal(Layering current, CostFunction cost, int stepCount, double temperature)
    {
        Layering best = current;
        double currentCost = (this->*cost)(current);
        double bestCost = currentCost;
        for (int step = 0; step < stepCount; ++step) {
            const Layering next = current.createNeighbour(m_random);
            if (next == current)
                continue;
            const double nextCost = (this->*cost)(next);
            if (nextCost > currentCost + temperature * (stepCount - step) / stepCount)
                continue;
            current = next;
            currentCost = nextCost;
            if (nextCost < bestCost) {
                best = next;
                bestCost = nextCost;
            }
        }
        return best;
    }

    double computeCost(const Layering &layering) const
    {
        const DiagramLayout layout(layering, m_boxes);
        return computeSizeCost(layout.getSize(), m_available) + layout.computeReadabilityCost() +
               computeOrderCost(layering);
    }

    /** Approximates computeCost() from centred layers and straight edges between box centres. */
    double estimateCost(const Layering &layering) const
    {
        Centers centers{};
        const QSizeF size = estimateCenters(layering, centers);
        double cost = computeSizeCost(size, m_available) + computeOrderCost(layering);
        const QList<Relation> &relations = m_diagram.getRelations();
        std::array<QLineF, ClassDiagram::MaxRelations> lines;
        for (int i = 0; i < relations.size(); ++i) {
            QLineF line(centers[relations[i].getFrom().getClassIndex()], centers[relations[i].getTo().getClassIndex()]);
            const double layerSpan = std::abs(line.dy());
            if (layerSpan > 0) {
                cost +=
                    (relations[i].isGeneralisation() ? 0.0007 : 0.003) * std::abs(line.dx()) + 0.04 * layerSpan - 0.025;
            } else if (!layering.isFlatEdge(relations[i])) {
                cost += 0.07 + 0.002 * std::abs(line.dx());
                line.translate(0, line.y1() == 0 ? 0.1 : -0.1);
            }
            for (int previous = 0; previous < i; ++previous)
                cost += linesCross(line, lines[previous]) && !shareEndpoint(relations[i], relations[previous])
                            ? DiagramLayout::CrossingCost
                            : 0;
            lines[i] = line;
        }
        return cost;
    }

    using Centers = std::array<QPointF, ClassDiagram::MaxClasses>;

    /** Stores each class's x and layer in `centers`. @return the estimated size of the layout. */
    QSizeF estimateCenters(const Layering &layering, Centers &centers) const
    {
        constexpr double Gap = 1.7;
        constexpr double Channel = 3.2;
        std::array<double, ClassDiagram::MaxClasses> gapsAfter{};
        for (int i = 0; i < m_diagram.getRelations().size(); ++i) {
            const Relation &relation = m_diagram.getRelations()[i];
            const int left = std::min(layering.getPosition(relation.getFrom().getClassIndex()),
                                      layering.getPosition(relation.getTo().getClassIndex()));
            if (layering.isFlatEdge(relation))
                gapsAfter[left] = std::max(gapsAfter[left], m_gaps[i]);
        }
        std::array<QSizeF, ClassDiagram::MaxClasses> layerSizes;
        layerSizes.fill({0, 0});
        for (int position = 0; position < m_boxes.size(); ++position) {
            const int index = layering.getClassAt(position);
            const QSizeF box = m_boxes[index].getSize();
            QSizeF &layerSize = layerSizes[layering.getLayer(index)];
            centers[index] = {layerSize.width() + box.width() / 2, static_cast<double>(layering.getLayer(index))};
            layerSize = {layerSize.width() + box.width() + std::max(Gap, gapsAfter[position]),
                         std::max(layerSize.height(), box.height())};
        }
        for (int index = 0; index < m_boxes.size(); ++index)
            centers[index].rx() -= layerSizes[layering.getLayer(index)].width() / 2;
        QSizeF size(0, -Channel);
        for (int layer = 0; layer < layering.getLayerCount(); ++layer)
            size = {std::max(size.width(), layerSizes[layer].width() - Gap),
                    size.height() + layerSizes[layer].height() + Channel};
        return size;
    }

    static bool linesCross(const QLineF &first, const QLineF &second)
    {
        return first.intersects(second, nullptr) == QLineF::BoundedIntersection;
    }

    static bool shareEndpoint(const Relation &first, const Relation &second)
    {
        const int from = first.getFrom().getClassIndex();
        const int to = first.getTo().getClassIndex();
        return from == second.getFrom().getClassIndex() || from == second.getTo().getClassIndex() ||
               to == second.getFrom().getClassIndex() || to == second.getTo().getClassIndex();
    }

    const ClassDiagram &m_diagram;
    QSizeF m_available;
    QList<ClassBox> m_boxes;
    std::vector<double> m_gaps;
    Random m_random{1};
};

} // namespace

LayoutCandidates::LayoutCandidates(const ClassDiagram &diagram)
{
    // Only the aspect ratio matters, since every diagram is larger than these sizes.
    for (const double aspectRatio : {8.0, 3.0, 1.4, 0.7}) {
        LayoutSearch search(diagram, {aspectRatio, 1});
        const Layering candidate = search.findBestLayering();
        m_layouts.append(DiagramLayout(candidate, search.getBoxes()));
        m_readabilityCosts.append(m_layouts.last().computeReadabilityCost() + computeOrderCost(candidate));
    }
}

const DiagramLayout &LayoutCandidates::selectBest(QSizeF available, double maxWidth) const
{
    std::vector<std::pair<double, double>> costs;
    for (qsizetype i = 0; i < m_layouts.size(); ++i) {
        const QSizeF size = m_layouts[i].getSize();
        costs.emplace_back(std::max(0.0, size.width() - maxWidth),
                           computeSizeCost(size, available.expandedTo({1, 1})) + m_readabilityCosts[i]);
    }
    return m_layouts[std::min_element(costs.begin(), costs.end()) - costs.begin()];
}

} // namespace duelo
