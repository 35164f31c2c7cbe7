#pragma once

#include "core/content/diagram/class_diagram.h"
#include "core/model/marked_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace duelo {

/** One element of a statement, an alternative or an explanation: its content, independent of any renderer. */
class Block {
    Q_DECLARE_TR_FUNCTIONS(Block)

public:
    /** The type of a block's content. */
    enum class Kind {
        Prose,   ///< Wrapped text, with inline code between backticks.
        Listing, ///< Lines of code, which never wrap.
        Diagram, ///< A class diagram, from a mermaid or plantuml fence.
        Picture, ///< A picture, referenced by file name.
    };

    /** A prose block; `rawText` still has its backticks. */
    static Block fromProse(const QString &rawText);

    /** A diagram if `language` and `code` give a valid class diagram, else a listing. */
    static Block fromFence(const QString &language, const QString &code);

    /** A picture block; `description` is the alternative text, and may be empty. */
    static Block fromPicture(const QString &description, const QString &name);

    /** Determines which of the accessors below return a value. */
    Kind getKind() const { return m_kind; }

    /** The raw prose, the code of a listing or a diagram without its fence, or the description of a picture. */
    const QString &getText() const { return m_text; }

    /** The prose without its backticks, and the ranges of its inline code. */
    MarkedText toMarkedText() const { return MarkedText(m_text); }

    /** The lines of a listing or a diagram, with spaces in place of tabs. */
    QStringList getLines() const { return m_text.split(u'\n'); }

    /** The word after the opening fence, in lower case; may be empty. */
    const QString &getLanguage() const { return m_language; }

    /** The picture's link target, without a quoted title or angle brackets. */
    const QString &getPictureName() const { return m_pictureName; }

    /** The parsed diagram; it has no classes unless the kind is Diagram. */
    const ClassDiagram &getDiagram() const { return m_diagram; }

    /** The parse error, with its line number, of a diagram that fell back to a listing. Otherwise empty. */
    const QString &getWarning() const { return m_warning; }

    /** The text for a screen reader. */
    QString toSpokenText() const;

    /** A one-line summary, for a table row. */
    QString toSummary() const;

private:
    Block(Kind kind, QString text) : m_kind(kind), m_text(std::move(text)) {}

    Kind m_kind;
    QString m_text;
    QString m_language;
    QString m_pictureName;
    ClassDiagram m_diagram;
    QString m_warning;
};

/** Blocks in reading order. */
using Blocks = QList<Block>;

/**
 * Splits `rawText` at its code fences and pictures, in linear time; no other markup is recognised. Single-line code
 * stays in the prose, whatever its delimiter; multi-line code becomes a listing.
 */
Blocks parseBlocks(const QString &rawText);

/** Block::toSpokenText() of each block of `rawText`, separated by line breaks. */
QString formatSpokenText(const QString &rawText);

/** Block::toSummary() of each block of `rawText`, on one line. */
QString formatSummaryText(const QString &rawText);

} // namespace duelo
