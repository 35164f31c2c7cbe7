#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** The JSON of Open Trivia DB. Each question is parsed separately, so a syntax error affects only that question. */
class TriviaFormat : public QuestionFormat {
    Q_DECLARE_TR_FUNCTIONS(TriviaFormat)

public:
    /** "opentdb". */
    QString getId() const override { return "opentdb"; }

    /** "Open Trivia DB". */
    QString getName() const override { return "Open Trivia DB"; }

    /** ".json". */
    QStringList getExtensions() const override { return {"json"}; }

    /** Full confidence for JSON with the fields "correct_answer" and "incorrect_answers". */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Accepts one or more API responses or a bare array, with HTML entities, either URL encoding, or Base64. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

private:
    static void readQuestion(QStringView object, int line, BankBuilder &builder);
};

} // namespace duelo
