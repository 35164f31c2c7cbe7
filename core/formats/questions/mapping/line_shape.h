#pragma once

#include "core/bank/source_line.h"

#include <QMap>

#include <optional>

namespace duelo {

/**
 * The layout of a line, independent of its wording: "12) Why?" and "13) How?" have the same shape.
 *
 * A line consists of an optional prefix ("12)", "b.", "-", "Answer:"), its content, and an optional mark around the
 * content ("*", "[x]", "(correct)"). A line without a prefix is classified by its position in its paragraph.
 */
class LineShape {
public:
    /** The lexical category of the prefix. */
    enum class Prefix {
        None,   ///< The line starts with its content, or is blank.
        Number, ///< "12)", "Question 12", "[12]"
        Letter, ///< "b.", "(B)", "*b)"
        Roman,  ///< "II."
        Symbol, ///< "-", "#Q", "( )"
        Label,  ///< "Answer:", if it occurs more than once.
    };

    /** The shape of each of `lines`, in linear time. */
    static QList<LineShape> classifyLines(const QList<SourceLine> &lines);

    /** Equal for lines of the same shape; empty for a blank line. Stored in mapping files, so it must stay stable. */
    const QString &getId() const { return m_variantId.isEmpty() ? m_baseId : m_variantId; }

    /** The more general shape, without the mark or the indentation, whose role applies if getId() has none. */
    const QString &getBaseId() const { return m_baseId; }

    /**
     * The role that `shapeRoles` give to getId(), else to getBaseId(); nullopt if neither has one. A marked line whose
     * `currentRole` is RightAlternative keeps it when its base shape is Alternative.
     */
    std::optional<LineRole> findRole(const QMap<QString, LineRole> &shapeRoles, LineRole currentRole) const;

    /** Whether the line has only whitespace. */
    bool isBlank() const { return m_baseId.isEmpty(); }

    /** The category of the prefix. */
    Prefix getPrefix() const { return m_prefix; }

    /** The value of a Number prefix, or the 0-based index of a Letter prefix; otherwise -1. */
    int getOrdinal() const { return m_ordinal; }

    /** The prefix with the whitespace after it; empty for a pair of HTML tags that encloses the content. */
    const QString &getPrefixText() const { return m_prefixText; }

    /** The text after the prefix, including the mark. */
    const QString &getContent() const { return m_content; }

    /** getContent() without the mark. */
    const QString &getUnmarkedContent() const { return m_unmarkedContent; }

    /** Whether the content has a mark, which may also be part of its text, as in "int*". */
    bool hasMark() const { return !m_markId.isEmpty(); }

    /** Parses `text` as content without a prefix, such as one of several alternatives on a line. */
    static LineShape fromContent(const QString &text);

private:
    static LineShape parseLine(const QString &text);
    static void rejectAccidentalPrefixes(const QList<SourceLine> &lines, QList<LineShape> &shapes);
    static void classifyByPosition(const QList<SourceLine> &lines, QList<LineShape> &shapes);
    void setContent(const QString &content);

    QString m_baseId;
    QString m_variantId;
    QString m_markId;
    QString m_prefixText;
    QString m_content;
    QString m_unmarkedContent;
    Prefix m_prefix = Prefix::None;
    int m_ordinal = -1;
    bool m_isDelimited = true; // False for the prefix of "A class" or "3 bytes", which needs a sequence as evidence.
};

} // namespace duelo
