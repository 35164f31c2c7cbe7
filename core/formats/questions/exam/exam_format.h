#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** A free-form exam: numbered questions, lettered or checkbox alternatives, and inline keys or a final key list. */
class ExamFormat : public QuestionFormat {
    Q_DECLARE_TR_FUNCTIONS(ExamFormat)

public:
    /** "exam". */
    QString getId() const override { return "exam"; }

    /** "Typed exam". */
    QString getName() const override { return tr("Typed exam"); }

    /** Word, Markdown and plain text. */
    QStringList getExtensions() const override { return {"docx", "md", "txt"}; }

    /** Full confidence if the first questions have alternatives and ExamReader::hasExamMarkup() is true. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** See ExamReader. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;
};

} // namespace duelo
