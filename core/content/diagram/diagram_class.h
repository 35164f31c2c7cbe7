#pragma once

#include <QCoreApplication>
#include <QList>

namespace duelo {

/** The supported source syntaxes of a class diagram. */
enum class DiagramSyntax {
    Mermaid,  ///< Generics between tildes, and $ or * after a member.
    PlantUml, ///< Generics between angle brackets, and {static} or {abstract} beside a member.
};

/** Converts Mermaid generics such as List~int~ to angle brackets. The package-visibility tilde is kept. */
QString convertMermaidGenerics(const QString &rawText);

/** An attribute or a method, as one line of a class's box. */
class ClassMember {
    Q_DECLARE_TR_FUNCTIONS(ClassMember)

public:
    /** Parses one source line. */
    ClassMember(const QString &rawText, DiagramSyntax syntax);

    /** The display text: visibility, name and type, without the static and abstract modifiers. */
    const QString &getText() const { return m_text; }

    /** Methods go in the lower compartment. */
    bool isMethod() const { return m_isMethod; }

    /** Drawn underlined. */
    bool isStatic() const { return m_isStatic; }

    /** Drawn in italics. */
    bool isAbstract() const { return m_isAbstract; }

    /** The text for a screen reader, with the visibility and modifiers as words. */
    QString toSpokenText() const;

private:
    bool removeModifier(const QString &modifier);
    void parseMermaidSuffix();

    QString m_text;
    bool m_isMethod = false;
    bool m_isStatic = false;
    bool m_isAbstract = false;
};

/** A class, an interface or an enumeration in a diagram. */
class DiagramClass {
    Q_DECLARE_TR_FUNCTIONS(DiagramClass)

public:
    /** A plain class with no members. */
    explicit DiagramClass(QString name) : m_name(std::move(name)) {}

    /** The display name, with its package and type parameters. */
    const QString &getName() const { return m_name; }

    /** Sets the display name. Relations are unaffected, since they refer to a class by index. */
    void setName(const QString &name) { m_name = name; }

    /** The words drawn between guillemets above the name. */
    const QStringList &getStereotypes() const { return m_stereotypes; }

    /** Adds a stereotype, normalising the synonyms of "interface", "abstract" and "enumeration". Skips duplicates. */
    void addStereotype(const QString &rawText);

    /** Whether it has the "abstract" stereotype, which puts its name in italics. */
    bool isAbstract() const { return m_stereotypes.contains("abstract"); }

    /** In source order. */
    const QList<ClassMember> &getMembers() const { return m_members; }

    /** Appends `member`. */
    void addMember(const ClassMember &member) { m_members.append(member); }

    /** A sentence with its kind, name and members, for a screen reader. */
    QString toSpokenText() const;

private:
    QString m_name;
    QStringList m_stereotypes;
    QList<ClassMember> m_members;
};

} // namespace duelo
