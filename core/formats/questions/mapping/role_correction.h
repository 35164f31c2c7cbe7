#pragma once

#include "core/bank/read_options.h"
#include "core/formats/questions/mapping/line_shape.h"

#include <QSet>

namespace duelo {

/** The user's assignment of one role to some lines, which can be extended to all lines of the same shapes. */
class RoleCorrection {
public:
    /** `shapes` has one element per element of `lines`; `selectedIndexes` index both. Blank lines are ignored. */
    RoleCorrection(const QList<SourceLine> &lines, const QList<LineShape> &shapes, const QList<int> &selectedIndexes,
                   LineRole role, const ReadOptions &options);

    /** The assigned role. */
    LineRole getRole() const { return m_role; }

    /** Whether only blank lines were selected. */
    bool isEmpty() const { return m_lineNumbers.isEmpty(); }

    /** The indexes, ascending, of the other lines whose role applyToShapes() would change. */
    const QList<int> &getSimilarIndexes() const { return m_similarIndexes; }

    /** Returns `options` with an override for each selected line. */
    ReadOptions applyToLines(ReadOptions options) const;

    /** Returns `options` with the role for each selected shape, in place of the overrides of the selected lines. */
    ReadOptions applyToShapes(ReadOptions options) const;

private:
    QList<int> m_lineNumbers;
    QList<int> m_similarIndexes;
    QSet<QString> m_shapeIds;
    LineRole m_role;
};

} // namespace duelo
