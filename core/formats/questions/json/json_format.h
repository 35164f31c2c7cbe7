#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** Schema-less quiz JSON: one object per question, with field names like the headers of ColumnFormat. */
class JsonFormat : public QuestionFormat {
    Q_DECLARE_TR_FUNCTIONS(JsonFormat)

public:
    /** "json". */
    QString getId() const override { return "json"; }

    /** "JSON". */
    QString getName() const override { return "JSON"; }

    /** ".json". */
    QStringList getExtensions() const override { return {"json"}; }

    /** At least partial confidence for any JSON, so that JSON without questions gets a specific error. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Finds questions at any depth. The key kind (index, letter or text) is detected once per file. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;
};

} // namespace duelo
