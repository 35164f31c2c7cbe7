#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** The Aiken format: a statement, alternatives lettered "A." or "A)", and a line "ANSWER: B". */
class AikenFormat : public WritableFormat {
public:
    /** "aiken". */
    QString getId() const override { return "aiken"; }

    /** "Aiken". */
    QString getName() const override { return "Aiken"; }

    /** Written as .txt, which Moodle expects. */
    QStringList getExtensions() const override { return {"txt", "aiken"}; }

    /** Full confidence if at least two lettered lines precede an answer line. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Also accepts multi-line texts, lowercase letters, and the labels "Resposta:" and "Gabarito:". */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

    /** Writes each text on one line, as Moodle requires. */
    QString serialize(const Questions &questions) const override;

    /** True: Moodle numbers the alternatives. */
    bool addsLetters() const override { return true; }

    /** False: Moodle applies the site's default, which is to shuffle. */
    bool canFixOrder() const override { return false; }

    /** Aiken cannot store topics or explanations. */
    NotesStorage getNotesStorage() const override { return NotesStorage::Unsupported; }

    /**
     * False for multiple right answers, listings, pictures, and a statement that starts like an alternative or an
     * answer line.
     */
    bool canRepresent(const Question &question) const override;
};

} // namespace duelo
