#pragma once

#include "core/content/diagram/class_diagram.h"

#include <QHash>
#include <QSet>

namespace duelo {

/**
 * A line-based parser for Mermaid and PlantUML class diagrams, with one grammar for both. Styling and layout hints are
 * skipped. Any other unknown line is an error, since omitting it could change the question.
 */
class DiagramReader {
    Q_DECLARE_TR_FUNCTIONS(DiagramReader)

public:
    static constexpr int MaxLines = 400;      ///< Per diagram.
    static constexpr int MaxLineLength = 200; ///< In characters, without the indentation.

    /** Parses `text`. @throws InvalidValue with the 1-based line number and the cause. */
    static ClassDiagram read(const QString &text, DiagramSyntax syntax);

private:
    static constexpr int NoClass = -1;

    enum class NameUse { Declaration, Reference };

    explicit DiagramReader(DiagramSyntax syntax)
        : m_syntax(syntax), m_separator(syntax == DiagramSyntax::PlantUml ? "." : "")
    {
    }

    QString stripBlockComments(QString line);
    void readLine(const QString &line);
    bool skipIgnoredBlock(const QString &line);
    void readBody(QString line);
    bool readTitle(const QString &line);
    bool readSeparator(const QString &line);
    bool readPackage(const QString &line);
    bool readDeclaration(const QString &line);
    void readParents(const QString &rawText, int child);
    bool readRelation(const QString &line);
    bool readExternalMember(const QString &line);
    QString resolveName(const QString &name, NameUse use) const;
    int findOrAddClass(const QString &rawText, NameUse use = NameUse::Reference);
    void validateComplete() const;

    DiagramSyntax m_syntax;
    ClassDiagram m_diagram;
    QString m_separator;               // Empty if names are global, as in Mermaid.
    QHash<QString, int> m_indexByName; // By qualified name, without type parameters.
    QHash<int, QString> m_packageByIndex;
    QStringList m_packages;      // The display prefix of each open package.
    QStringList m_scopes{""};    // The qualified prefix of the root and of each open package.
    QSet<QString> m_knownScopes; // The qualified prefix of every package so far.
    QString m_skipTerminator;
    int m_openClass = NoClass;
    int m_lastDeclared = NoClass;
    bool m_isInComment = false;
    bool m_couldBeSequence = true;
};

} // namespace duelo
