#pragma once

#include <QString>

namespace duelo {

/** The function of a line, Word paragraph or table row in a question file. */
enum class LineRole : quint8 {
    Unused,           ///< In no question. Reported, unless it is blank.
    Statement,        ///< Part of a statement, or a record that holds a whole question.
    Alternative,      ///< An alternative, or the continuation of one.
    RightAlternative, ///< An alternative that is marked as correct on its own line.
    Key,              ///< Names the correct alternative of one or more questions.
    Explanation,      ///< Part of an explanation.
    Topic,            ///< The topic of the following questions.
    Markup,           ///< Syntax without content: a header row, a separator, an enclosing tag.
};

/** One line, Word paragraph or table row of a question file, with the role that the parser gave it. */
class SourceLine {
public:
    /** `questionLine` is 0 if the line belongs to no single question. */
    SourceLine(int number, QString text, LineRole role, int questionLine)
        : m_text(std::move(text)), m_number(number), m_questionLine(questionLine), m_role(role)
    {
    }

    /** The 1-based position, as in Problem::getLine(). */
    int getNumber() const { return m_number; }

    /** The text without its line break; the cells of a sheet's row are joined by tabs. */
    const QString &getText() const { return m_text; }

    /** LineRole::Unused for a blank line outside a question. */
    LineRole getRole() const { return m_role; }

    /** The first line of its question, as in QuestionBank::getLineNumber() and findDraft(); 0 if it has none. */
    int getQuestionLine() const { return m_questionLine; }

private:
    QString m_text;
    int m_number;
    int m_questionLine;
    LineRole m_role;
};

} // namespace duelo
