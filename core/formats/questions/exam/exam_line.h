#pragma once

#include <QStringList>

namespace duelo {

/** Classifies one line, or one fenced block, of a free-form exam without context. ExamReader applies the context. */
class ExamLine {
public:
    /** The lexical category of a line. */
    enum class Type {
        Blank,       ///< Empty, or without content: tags, a comment, a label such as "Alternativas:".
        Rule,        ///< A horizontal rule, or the end of a collapsed answer.
        Text,        ///< Anything else.
        Fence,       ///< A fenced listing or diagram, whose content is not parsed.
        Heading,     ///< A Markdown heading with no number.
        Number,      ///< "1.", "Questão 1", "### Q1."
        Alternative, ///< "a)", "(A)", "- [x]"
        Answer,      ///< "Resposta: b", or "Gabarito" alone.
        Explanation, ///< "Justificativa:", or feedback such as "Correto!"
    };

    /** How an alternative is marked as right, in increasing order of strength. */
    enum class Mark {
        None,     ///< Unmarked.
        Asterisk, ///< A trailing "*", which stays in the text because it may be code.
        Bullet,   ///< A "*" or "+" bullet, which counts only if other alternatives lack it.
        Emphasis, ///< Bold or italics, which may have another purpose.
        Check,    ///< A check mark, a leading asterisk or a word such as "(correta)".
    };

    /** Parses `rawText`, which excludes the trailing line feed. */
    explicit ExamLine(QStringView rawText);

    /** Parses `rawText` as an alternative with a bullet, a number or no label. */
    static ExamLine parseUnletteredAlternative(QStringView rawText);

    /** Removes bold or italic markers that enclose all of `text`. */
    static QString stripEmphasis(const QString &text);

    /** The lexical category. */
    Type getType() const { return m_type; }

    /** Whether the type is Heading, Number, Alternative, Answer or Explanation. */
    bool isStructure() const { return m_type >= Type::Heading; }

    /** The text after the number, letter or label; for Type::Text, the line without indentation. */
    const QString &getText() const { return m_text; }

    /** The feedback that followed an alternative's text on its line. */
    const QString &getFeedback() const { return m_feedback; }

    /** The question number, or the 0-based index of an alternative's letter; -1 for a checkbox without a letter. */
    int getNumber() const { return m_number; }

    /** The label style, which distinguishes "1." from "1)" and "a" from "A". For Type::Text, its bullet, if any. */
    const QString &getStyle() const { return m_style; }

    /** The Markdown heading level, from 1; 0 if the line is not a heading. */
    int getHeadingLevel() const { return m_headingLevel; }

    /** Whether the number has a keyword, as in "Questão 1". */
    bool hasKeyword() const { return m_style == u"word"; }

    /** The number of leading whitespace characters. */
    int getIndent() const { return m_indent; }

    /** The right-answer mark of an alternative; Mark::Check for feedback that says "correct". */
    Mark getMark() const { return m_mark; }

    /** Whether the text ends with a question mark or a colon. */
    bool isPrompt() const;

    /** Whether the line is a Markdown block quote. */
    bool isQuote() const { return m_type == Type::Text && m_text.startsWith(u'>'); }

    /** Reclassifies the line as Type::Text with the literal `text`. */
    void setLiteralText(const QString &text);

    /** Reclassifies a Type::Text line such as "5 Which" as Type::Number, if it starts with `expectedNumber`. */
    bool parseBareNumber(int expectedNumber, const QString &style);

private:
    bool parsePlainAlternative();
    bool parseAlternative(const QString &line);
    void extractMarks();
    bool parseNumber(const QString &line);
    bool parseFeedback(const QString &line);
    bool parseLabel(const QString &line);

    QString m_text;
    QString m_feedback;
    QString m_style;
    Type m_type = Type::Text;
    Mark m_mark = Mark::None;
    int m_indent = 0;
    int m_number = -1;
    int m_headingLevel = 0;
};

} // namespace duelo
