#pragma once

#include "core/bank/read_options.h"
#include "core/formats/questions/mapping/line_shape.h"

namespace duelo {

/** A source line with its shape, and with its role after the user's mapping. */
class MappedLine {
public:
    /**
     * Resolves the role of each of `lines`. In order of precedence: the override of the line, the role of its shape,
     * the role of its shape without the mark, the detected role, and the role of the line that it continues.
     */
    static QList<MappedLine> resolveRoles(const QList<SourceLine> &lines, const ReadOptions &options);

    /** Starts with the role that was detected for `source`. */
    MappedLine(SourceLine source, LineShape shape)
        : m_source(std::move(source)), m_shape(std::move(shape)), m_role(m_source.getRole())
    {
    }

    /** The line as it was read without the mapping. */
    const SourceLine &getSource() const { return m_source; }

    /** The line's shape. */
    const LineShape &getShape() const { return m_shape; }

    /** The resolved role. */
    LineRole getRole() const { return m_role; }

    /** Whether the role is Alternative or RightAlternative. */
    bool isAlternative() const { return m_role == LineRole::Alternative || m_role == LineRole::RightAlternative; }

    /** Whether the role comes from an override or from the role of a shape. */
    bool isAssigned() const { return m_isAssigned; }

    /** Whether the role differs from the detected one. */
    bool isChanged() const { return m_role != m_source.getRole(); }

    /** Whether the parser gave the line to several questions, as it does a key list or a shared listing. */
    bool isShared() const
    {
        const int questionLine = m_source.getQuestionLine();
        return !isChanged() && m_role != LineRole::Unused && (questionLine == 0 || questionLine > m_source.getNumber());
    }

    /** Whether the line has text, but neither the parser nor the user gave it a role. */
    bool isUnresolved() const { return m_role == LineRole::Unused && !m_isAssigned && !m_shape.isBlank(); }

private:
    void applyMapping(const ReadOptions &options);
    static void resolveContinuations(QList<MappedLine> &lines);

    SourceLine m_source;
    LineShape m_shape;
    LineRole m_role;
    bool m_isAssigned = false;
};

} // namespace duelo
