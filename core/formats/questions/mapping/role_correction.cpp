#include "core/formats/questions/mapping/role_correction.h"

namespace duelo {

RoleCorrection::RoleCorrection(const QList<SourceLine> &lines, const QList<LineShape> &shapes,
                               const QList<int> &selectedIndexes, LineRole role, const ReadOptions &options)
    : m_role(role)
{
    for (const int index : selectedIndexes) {
        if (!shapes[index].isBlank()) {
            m_lineNumbers.append(lines[index].getNumber());
            m_shapeIds.insert(shapes[index].getId());
            // The mark of "a) int*" is text, unless it is what makes the line a correct alternative.
            if (shapes[index].hasMark() && role != LineRole::RightAlternative && role != LineRole::Unused &&
                !options.getShapeRoles().contains(shapes[index].getBaseId()))
                m_shapeIds.insert(shapes[index].getBaseId());
        }
    }
    const ReadOptions lineOptions = applyToLines(options);
    const QMap<QString, LineRole> shapeRoles = applyToShapes(options).getShapeRoles();
    for (int index = 0; index < lines.size(); ++index) {
        const LineShape &shape = shapes[index];
        if (lines[index].getRole() != role &&
            (m_shapeIds.contains(shape.getBaseId()) || m_shapeIds.contains(shape.getId())) &&
            shape.findRole(shapeRoles, lines[index].getRole()) == role &&
            !lineOptions.getRoleOverrides().contains(lines[index].getNumber()))
            m_similarIndexes.append(index);
    }
}

ReadOptions RoleCorrection::applyToLines(ReadOptions options) const
{
    QMap<int, LineRole> overrides = options.getRoleOverrides();
    for (const int number : m_lineNumbers)
        overrides.insert(number, m_role);
    options.setRoleOverrides(overrides);
    return options;
}

ReadOptions RoleCorrection::applyToShapes(ReadOptions options) const
{
    QMap<int, LineRole> overrides = options.getRoleOverrides();
    for (const int number : m_lineNumbers)
        overrides.remove(number);
    options.setRoleOverrides(overrides);
    QMap<QString, LineRole> shapeRoles = options.getShapeRoles();
    for (const QString &id : m_shapeIds)
        shapeRoles.insert(id, m_role);
    options.setShapeRoles(shapeRoles);
    return options;
}

} // namespace duelo
