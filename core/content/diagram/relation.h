#pragma once

#include <QCoreApplication>

namespace duelo {

/** The decoration at the end of a relation's line. */
enum class LineTip {
    None,          ///< No decoration.
    Arrow,         ///< At the target of an association or a dependency.
    HollowDiamond, ///< At the whole of an aggregation.
    FilledDiamond, ///< At the whole of a composition.
    Triangle,      ///< At a parent class or an interface.
};

/** One end of a Relation. */
class RelationEnd {
public:
    /** `classIndex` is an index into ClassDiagram::getClasses(). */
    RelationEnd(int classIndex, LineTip tip, QString multiplicity = {})
        : m_classIndex(classIndex), m_tip(tip), m_multiplicity(std::move(multiplicity))
    {
    }

    /** The index of the class in its diagram. */
    int getClassIndex() const { return m_classIndex; }

    /** The decoration at this end. */
    LineTip getTip() const { return m_tip; }

    /** The quoted text at this end: a multiplicity or a role. May be empty. */
    const QString &getMultiplicity() const { return m_multiplicity; }

    /** Equal in class, tip and text. */
    bool operator==(const RelationEnd &other) const = default;

private:
    int m_classIndex;
    LineTip m_tip;
    QString m_multiplicity;
};

/** An edge between two classes, normalised to start at the parent, the whole or the source of the arrow. */
class Relation {
    Q_DECLARE_TR_FUNCTIONS(Relation)

public:
    /** The reading direction of a label. */
    enum class LabelDirection {
        Unspecified, ///< The label gives none.
        Forward,     ///< From getFrom() to getTo().
        Backward,    ///< From getTo() to getFrom().
    };

    /** Takes the ends in source order. A leading or trailing angle bracket in `label` sets its reading direction. */
    Relation(RelationEnd left, RelationEnd right, bool dashed, const QString &label = {});

    /** The parent, the whole, or the source of the arrow. */
    const RelationEnd &getFrom() const { return m_from; }

    /** The child, the part, or the target of the arrow. */
    const RelationEnd &getTo() const { return m_to; }

    /** True for realisation and dependency. */
    bool isDashed() const { return m_isDashed; }

    /** True for inheritance and realisation, whose getFrom() is drawn above their getTo(). */
    bool isGeneralisation() const { return m_from.getTip() == LineTip::Triangle; }

    /** The name of the relation; may be empty. */
    const QString &getLabel() const { return m_label; }

    /** The reading direction of getLabel(). */
    LabelDirection getLabelDirection() const { return m_labelDirection; }

    /** A sentence for a screen reader, given the names of the two classes. */
    QString toSpokenText(const QString &fromName, const QString &toName) const;

    /** Equal in ends, line and label. */
    bool operator==(const Relation &other) const = default;

private:
    QString getSentenceTemplate() const;

    RelationEnd m_from;
    RelationEnd m_to;
    bool m_isDashed;
    QString m_label;
    LabelDirection m_labelDirection = LabelDirection::Unspecified;
};

} // namespace duelo
