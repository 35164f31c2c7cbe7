#include "core/content/diagram/layering.h"

#include "core/model/random.h"

#include <algorithm>
#include <numeric>

namespace duelo {

Layering::Layering(const ClassDiagram &diagram)
    : m_diagram(&diagram), m_classCount(static_cast<int>(diagram.getClasses().size()))
{
    std::iota(m_positions.begin(), m_positions.end(), 0);
    std::iota(m_order.begin(), m_order.end(), 0);
    normalize(true);
}

bool Layering::isFlatEdge(const Relation &relation) const
{
    const int from = relation.getFrom().getClassIndex();
    const int to = relation.getTo().getClassIndex();
    return m_layers[from] == m_layers[to] && std::abs(m_positions[from] - m_positions[to]) == 1;
}

Layering Layering::createNeighbour(Random &random) const
{
    Layering next = *this;
    int firstClass = random.generateInt(0, m_classCount - 1);
    int secondClass = random.generateInt(0, m_classCount - 1);
    // Prefers a related pair, since related classes usually belong close together.
    const QList<Relation> &relations = m_diagram->getRelations();
    if (!relations.isEmpty() && random.generateBool(45)) {
        const Relation &relation = relations[random.generateInt(0, static_cast<int>(relations.size()) - 1)];
        firstClass = relation.getFrom().getClassIndex();
        secondClass = relation.getTo().getClassIndex();
        if (random.generateBool(50))
            std::swap(firstClass, secondClass);
    }
    if (firstClass == secondClass) {
        next.m_isCompact = !m_isCompact;
    } else if (random.generateBool(25)) {
        std::swap(next.m_layers[firstClass], next.m_layers[secondClass]);
        std::swap(next.m_positions[firstClass], next.m_positions[secondClass]);
    } else {
        next.moveBeside(firstClass, secondClass, random);
    }
    next.normalize(next.m_layers[firstClass] > m_layers[firstClass]);
    return next;
}

void Layering::moveBeside(int movedClass, int anchorClass, Random &random)
{
    // Doubling leaves an unused position between any two classes.
    for (int &position : m_positions)
        position *= 2;
    m_layers[movedClass] = m_layers[anchorClass] + (random.generateBool(50) ? 0 : random.generateBool(50) ? 1 : -1);
    const int neighbour =
        m_layers[movedClass] == m_layers[anchorClass] ? anchorClass : random.generateInt(0, m_classCount - 1);
    m_positions[movedClass] = m_positions[neighbour] + (random.generateBool(50) ? 1 : -1);
}

/** Moves parents back above their children, and renumbers the layers and positions consecutively. */
void Layering::normalize(bool pushesChildrenDown)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (const Relation &relation : m_diagram->getRelations()) {
            int &parentLayer = m_layers[relation.getFrom().getClassIndex()];
            int &childLayer = m_layers[relation.getTo().getClassIndex()];
            if (!relation.isGeneralisation() || parentLayer < childLayer)
                continue;
            if (pushesChildrenDown)
                childLayer = parentLayer + 1;
            else
                parentLayer = childLayer - 1;
            changed = true;
        }
    }
    std::sort(m_order.begin(), m_order.begin() + m_classCount, [this](int a, int b) {
        return m_layers[a] != m_layers[b] ? m_layers[a] < m_layers[b] : m_positions[a] < m_positions[b];
    });
    const ClassArray oldLayers = m_layers;
    m_layerCount = 0;
    for (int position = 0; position < m_classCount; ++position) {
        if (position == 0 || oldLayers[m_order[position]] != oldLayers[m_order[position - 1]])
            ++m_layerCount;
        m_layers[m_order[position]] = m_layerCount - 1;
        m_positions[m_order[position]] = position;
    }
    std::fill(m_positions.begin() + m_classCount, m_positions.end(), 0);
}

} // namespace duelo
