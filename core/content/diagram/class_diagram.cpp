#include "core/content/diagram/class_diagram.h"

#include "core/model/failure.h"

namespace duelo {

int ClassDiagram::addClass(const QString &name)
{
    if (m_classes.size() == MaxClasses)
        throw InvalidValue(tr("A diagram may have up to %1 classes. Split it in two.").arg(MaxClasses));
    m_classes.append(DiagramClass(name));
    return static_cast<int>(m_classes.size()) - 1;
}

void ClassDiagram::addMember(int classIndex, const ClassMember &member)
{
    if (m_classes[classIndex].getMembers().size() == MaxMembers)
        throw InvalidValue(tr("A class may have up to %1 members. Keep those that matter.").arg(MaxMembers));
    m_classes[classIndex].addMember(member);
}

void ClassDiagram::addRelation(const Relation &relation)
{
    if (m_relations.contains(relation))
        return;
    if (m_relations.size() == MaxRelations)
        throw InvalidValue(tr("A diagram may have up to %1 relations. Split it in two.").arg(MaxRelations));
    const int parent = relation.getFrom().getClassIndex();
    if (relation.isGeneralisation() &&
        (relation.getTo().getTip() == LineTip::Triangle || isDescendant(parent, relation.getTo().getClassIndex())))
        throw InvalidValue(
            tr("%1 would inherit from itself. Check which way the triangles point.").arg(m_classes[parent].getName()));
    m_relations.append(relation);
}

/** Also true if `child` equals `ancestor`. */
bool ClassDiagram::isDescendant(int child, int ancestor) const
{
    QList<int> ancestors{child};
    for (qsizetype index = 0; index < ancestors.size(); ++index) {
        for (const Relation &relation : m_relations) {
            const int parent = relation.getFrom().getClassIndex();
            if (relation.isGeneralisation() && relation.getTo().getClassIndex() == ancestors[index] &&
                !ancestors.contains(parent))
                ancestors.append(parent);
        }
    }
    return ancestors.contains(ancestor);
}

QString ClassDiagram::toSpokenText() const
{
    QStringList lines{m_title.isEmpty() ? tr("Class diagram.") : tr("Class diagram: %1.").arg(m_title)};
    for (const DiagramClass &diagramClass : m_classes)
        lines.append(diagramClass.toSpokenText());
    for (const Relation &relation : m_relations) {
        lines.append(relation.toSpokenText(m_classes[relation.getFrom().getClassIndex()].getName(),
                                           m_classes[relation.getTo().getClassIndex()].getName()));
    }
    return lines.join(u'\n');
}

} // namespace duelo
