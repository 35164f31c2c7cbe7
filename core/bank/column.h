#pragma once

#include <QStringList>

namespace duelo {

/** The meaning of a column in a table of questions. */
enum class ColumnRole {
    Ignored,     ///< Not read: an id, a level, a time limit.
    Statement,   ///< The statement.
    Alternative, ///< One alternative; an incorrect one if there is a RightAnswer column.
    Key,         ///< Identifies the correct alternative by letter, number or text.
    RightAnswer, ///< The text of the correct alternative, which no other column holds.
    Topic,       ///< The topic.
    Explanation, ///< The explanation.
    Type,        ///< The question type; only multiple choice is supported.
    Media,       ///< A picture or sound; a question that has one is rejected.
};

/** A column with its detected role, for the form in which the user overrides it. */
class Column {
public:
    /** `header` is empty if the table has no header row. */
    Column(QString header, QStringList samples, ColumnRole role)
        : m_header(std::move(header)), m_samples(std::move(samples)), m_role(role)
    {
    }

    /** The raw header text. */
    const QString &getHeader() const { return m_header; }

    /** The column's cells in the first few question rows. */
    const QStringList &getSamples() const { return m_samples; }

    /** The role with which the column was read. */
    ColumnRole getRole() const { return m_role; }

private:
    QString m_header;
    QStringList m_samples;
    ColumnRole m_role;
};

} // namespace duelo
