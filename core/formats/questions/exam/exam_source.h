#pragma once

#include "core/bank/read_options.h"
#include "core/formats/questions/exam/exam_line.h"

namespace duelo {

/** An ExamLine with its position. A line that holds several parts of a question gives one token for each. */
class ExamToken : public ExamLine {
public:
    /** `rawText` is a view into the file, starting on the 1-based `line`. */
    ExamToken(QStringView rawText, int line, bool followsBlankLine)
        : ExamLine(rawText), m_rawText(rawText), m_line(line), m_followsBlankLine(followsBlankLine)
    {
    }

    /** The source text, as a view into the file. */
    QStringView getRawText() const { return m_rawText; }

    /** The line with its indentation and label, for use as content. */
    QString getContent() const;

    /** The 1-based number of its first line. */
    int getLine() const { return m_line; }

    /** The number of its last line, which differs from getLine() for a fence. */
    int getLastLine() const { return m_line + static_cast<int>(m_rawText.count(u'\n')); }

    /** Whether it starts a paragraph. */
    bool followsBlankLine() const { return m_followsBlankLine; }

    /** Whether the type is `type`. */
    bool hasType(Type type) const { return getType() == type; }

    /** Whether both are numbers with the same style and nesting. */
    bool hasSameNumbering(const ExamToken &other) const;

private:
    QStringView m_rawText;
    int m_line;
    bool m_followsBlankLine;
};

/** The tokens of a free-form exam, without its blank lines, comments and layout markup. */
class ExamSource {
public:
    /** `text` must outlive the object. @throws FileError if it exceeds a limit, or on cancellation. */
    ExamSource(QStringView text, const ReadOptions &options);

    /** The number of tokens. */
    int getSize() const { return static_cast<int>(m_tokens.size()); }

    /** The token at `index`; a Type::Blank token if `index` is out of range. */
    const ExamToken &operator[](int index) const;

    /** The first and last line of each range that is markup or a comment. */
    const QList<std::pair<int, int>> &getMarkupRanges() const { return m_markupRanges; }

    /** Whether the text has bold spans, fences or headings, so that a backslash may be a Markdown escape. */
    bool isMarkdown() const { return m_isMarkdown; }

private:
    void tokenize(QStringView text, int line, const ReadOptions &options);
    void addLine(QStringView rawText, int line);
    void addToken(ExamToken token);
    void expandFencedAlternatives(const ReadOptions &options);

    QList<ExamToken> m_tokens;
    QList<std::pair<int, int>> m_markupRanges;
    QString m_lastNumberStyle;
    int m_lastNumber = 0;
    bool m_followsBlankLine = true;
    bool m_isAboutHtml = false;
    bool m_isMarkdown;
};

} // namespace duelo
