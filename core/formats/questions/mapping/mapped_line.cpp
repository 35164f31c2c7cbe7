#include "core/formats/questions/mapping/mapped_line.h"

#include <algorithm>

namespace duelo {

QList<MappedLine> MappedLine::resolveRoles(const QList<SourceLine> &lines, const ReadOptions &options)
{
    const QList<LineShape> shapes = LineShape::classifyLines(lines);
    QList<MappedLine> mappedLines;
    mappedLines.reserve(lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index)
        mappedLines.emplaceBack(lines[index], shapes[index]).applyMapping(options);
    resolveContinuations(mappedLines);
    return mappedLines;
}

void MappedLine::applyMapping(const ReadOptions &options)
{
    if (m_shape.isBlank())
        return;
    const auto lineRole = options.getRoleOverrides().find(m_source.getNumber());
    const std::optional<LineRole> role =
        lineRole != options.getRoleOverrides().end() ? *lineRole : m_shape.findRole(options.getShapeRoles(), m_role);
    m_isAssigned = role.has_value();
    m_role = role.value_or(m_role);
}

/**
 * Unresolved lines between a statement and its first alternative join the statement. Those without a prefix that
 * directly follow an explanation, or a prefixed alternative that is not the last, are wrapped text.
 */
void MappedLine::resolveContinuations(QList<MappedLine> &lines)
{
    const auto hasRole = [](const MappedLine &line) { return line.m_role != LineRole::Unused; };
    for (auto previous = std::ranges::find_if(lines, hasRole); previous != lines.end();) {
        const auto next = std::find_if(previous + 1, lines.end(), hasRole);
        const bool precedesAlternative = next != lines.end() && next->isAlternative();
        const bool isMapped = previous->m_isAssigned || (next != lines.end() && next->m_isAssigned);
        const bool continuesStatement = previous->m_role == LineRole::Statement && precedesAlternative;
        const bool continuesAlternative = previous->isAlternative() && precedesAlternative &&
                                          previous->m_shape.getPrefix() != LineShape::Prefix::None &&
                                          next->m_shape.getOrdinal() != 0;
        const bool isWrappable = continuesAlternative || previous->m_role == LineRole::Explanation;
        for (auto line = previous + 1; isMapped && line != next; ++line) {
            const LineShape::Prefix prefix = line->m_shape.getPrefix();
            // A prefixed line directly above an alternative may be another one, of a shape without a role.
            const bool mayBeAlternative = line + 1 == next && prefix != LineShape::Prefix::None &&
                                          prefix != LineShape::Prefix::Roman &&
                                          next->m_shape.getPrefix() != LineShape::Prefix::Letter;
            const bool isWrapped = isWrappable && prefix == LineShape::Prefix::None && hasRole(*(line - 1));
            if (line->isUnresolved() && ((continuesStatement && !mayBeAlternative) || isWrapped))
                line->m_role = previous->isAlternative() ? LineRole::Alternative : previous->m_role;
        }
        previous = next;
    }
}

} // namespace duelo
