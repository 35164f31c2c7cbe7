#pragma once

#include "core/content/diagram/diagram_class.h"
#include "core/content/diagram/diagram_text.h"

namespace duelo {

/** The content of a class's box: the name, attribute and method compartments. */
class ClassBox {
public:
    /** A class with no members has one compartment. Interfaces and enumerations omit empty compartments. */
    explicit ClassBox(const DiagramClass &diagramClass);

    /** The minimum size, in ems; a layout may enlarge the frame. */
    QSizeF getSize() const { return m_size; }

    /** The y offset of each compartment divider from the top of the box. */
    const QList<double> &getDividers() const { return m_dividers; }

    /** The text lines, positioned inside `frame`. */
    QList<DiagramText> layOutTexts(const QRectF &frame) const;

private:
    void addLine(QList<DiagramText> &lines, const QString &text, int style);

    QList<DiagramText> m_heading;
    QList<DiagramText> m_members;
    QList<double> m_dividers;
    QSizeF m_size;
};

} // namespace duelo
