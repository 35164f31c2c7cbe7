#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/**
 * The lossless Markdown format: `#` sets the topic, `##` starts a statement, `- [x]` and `- [ ]` are the alternatives,
 * a block quote is the explanation, and an HTML comment holds the other metadata.
 */
class MarkdownFormat : public WritableFormat {
public:
    /** "markdown". */
    QString getId() const override { return "markdown"; }

    /** "Markdown". */
    QString getName() const override { return "Markdown"; }

    /** ".md". */
    QStringList getExtensions() const override { return {"md"}; }

    /** Full confidence if each checkbox list has its own unnumbered `##` heading. ExamFormat reads other Markdown. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Reads every text verbatim. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

    /** Escapes with a backslash each statement line that would parse as markup. */
    QString serialize(const Questions &questions) const override;

    /** In the file, as headings, block quotes and comments. */
    NotesStorage getNotesStorage() const override { return NotesStorage::Inline; }
};

} // namespace duelo
