#pragma once

#include "core/content/diagram/diagram_class.h"
#include "core/content/diagram/relation.h"

namespace duelo {

/** The model of a class diagram, independent of syntax and layout. Its invariants ensure that it can be drawn. */
class ClassDiagram {
    Q_DECLARE_TR_FUNCTIONS(ClassDiagram)

public:
    static constexpr int MaxClasses = 10;   ///< More would not be legible on a question's card.
    static constexpr int MaxRelations = 24; ///< Also limited for legibility.
    static constexpr int MaxMembers = 30;   ///< Per class.

    /** In order of first mention. */
    const QList<DiagramClass> &getClasses() const { return m_classes; }

    /** In source order, without duplicates. */
    const QList<Relation> &getRelations() const { return m_relations; }

    /** Drawn above the diagram; may be empty. */
    const QString &getTitle() const { return m_title; }

    /** Sets getTitle(). */
    void setTitle(const QString &title) { m_title = title; }

    /** Adds a class. @return its index. @throws InvalidValue beyond MaxClasses. */
    int addClass(const QString &name);

    /** The class at `index`, for changing its name or stereotypes. */
    DiagramClass &getClassAt(int index) { return m_classes[index]; }

    /** Appends `member` to a class. @throws InvalidValue beyond MaxMembers. */
    void addMember(int classIndex, const ClassMember &member);

    /**
     * Adds `relation`, unless it is a duplicate. @throws InvalidValue beyond MaxRelations, or on an inheritance cycle.
     */
    void addRelation(const Relation &relation);

    /** The classes and then the relations, one sentence a line, for a screen reader. */
    QString toSpokenText() const;

private:
    bool isDescendant(int child, int ancestor) const;

    QList<DiagramClass> m_classes;
    QList<Relation> m_relations;
    QString m_title;
};

} // namespace duelo
