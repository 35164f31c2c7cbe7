#pragma once

#include <QList>
#include <QString>

namespace duelo {

/** The text runs of one Word paragraph, convertible to a line of a free-form exam. */
class WordParagraph {
public:
    /** The character formatting that affects parsing. */
    enum RunStyle {
        Bold = 0x01,        ///< Bold or underlined.
        Colored = 0x02,     ///< Colored or highlighted.
        Monospaced = 0x04,  ///< In a monospaced font.
        Superscript = 0x08, ///< Above the baseline.
        Subscript = 0x10,   ///< Below the baseline.
    };

    /** A set of RunStyle flags. */
    using RunStyles = QFlags<RunStyle>;

    /** Appends a run of `text` with `styles`. */
    void addRun(const QString &text, RunStyles styles);

    /** Sets the prefix from automatic numbering or a heading style. */
    void setLabel(const QString &label) { m_label = label; }

    /** The label and the text, without markup. */
    QString toPlainText() const;

    /** Whether the paragraph is entirely monospaced and ExamLine::isStructure() is false for it. */
    bool isListing() const;

    /** The text with backticks around code, and "**" around an alternative that is entirely bold or colored. */
    QString toMarkdown() const;

private:
    struct Run {
        QString text;
        RunStyles styles;
    };

    bool hasUniformStyle(RunStyle flag, qsizetype from) const;

    QString m_label;
    QList<Run> m_runs;
};

} // namespace duelo
