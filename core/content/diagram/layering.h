#pragma once

#include "core/content/diagram/class_diagram.h"

#include <array>
namespace duelo {

class Random;

/** A layer assignment of a diagram's classes, with their order in each layer. Parents are above their children. */
class Layering {
public:
    /** Puts each class in its highest valid layer, in source order. `diagram` must outlive this object. */
    explicit Layering(const ClassDiagram &diagram);

    /** The diagram that is laid out. */
    const ClassDiagram &getDiagram() const { return *m_diagram; }

    /** The number of layers; none is empty. */
    int getLayerCount() const { return m_layerCount; }

    /** The layer of a class; 0 is the top. */
    int getLayer(int classIndex) const { return m_layers[classIndex]; }

    /** The index of the class at `position`, counting layers from the top and each layer from the left. */
    int getClassAt(int position) const { return m_order[position]; }

    /** The inverse of getClassAt(). */
    int getPosition(int classIndex) const { return m_positions[classIndex]; }

    /** Whether `relation` is a flat edge: it joins adjacent classes of one layer, so it needs no bend. */
    bool isFlatEdge(const Relation &relation) const;

    /** Whether all layers must stay within the width of the widest, even if a parent is then off centre. */
    bool isCompact() const { return m_isCompact; }

    /** A copy with one random mutation: a class moved, two classes swapped, or isCompact() toggled. */
    Layering createNeighbour(Random &random) const;

    /** Compares the layers, the order and isCompact(). */
    bool operator==(const Layering &other) const = default;

private:
    using ClassArray = std::array<int, ClassDiagram::MaxClasses>;

    void moveBeside(int movedClass, int anchorClass, Random &random);
    void normalize(bool pushesChildrenDown);

    const ClassDiagram *m_diagram;
    int m_classCount;
    int m_layerCount = 1;
    ClassArray m_layers{};
    ClassArray m_positions{};
    ClassArray m_order{};
    bool m_isCompact = true;
};

} // namespace duelo
