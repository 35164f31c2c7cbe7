#pragma once

#include "core/content/diagram/diagram_layout.h"

namespace duelo {

/**
 * Optimised layouts of one diagram, for aspect ratios from wide to tall. The constructor runs a deterministic search
 * that takes some milliseconds; selecting a layout afterwards is cheap.
 */
class LayoutCandidates {
public:
    /** `diagram` must have at least one class. */
    explicit LayoutCandidates(const ClassDiagram &diagram);

    /** Never empty. */
    const QList<DiagramLayout> &getLayouts() const { return m_layouts; }

    /**
     * The layout of lowest cost for the `available` size, in ems of the largest font; it may need scaling down to fit.
     * A layout wider than `maxWidth` cannot shrink enough, and is selected only if all the others are wider still.
     */
    const DiagramLayout &selectBest(QSizeF available, double maxWidth) const;

private:
    QList<DiagramLayout> m_layouts;
    QList<double> m_readabilityCosts;
};

} // namespace duelo
