#pragma once

#include "core/formats/questions/parsing/question_format.h"

namespace duelo {

/** The native format, one question per line: `PERGUNTA,ALT1-true,ALT2-false,ALT3-false,ALT4-false`. */
class DueloFormat : public WritableFormat {
public:
    /** "duelo". */
    QString getId() const override { return "duelo"; }

    /** The game's name. */
    QString getName() const override { return "Duelo de Classes"; }

    /** Written as .csv; also read from text files and workbooks. */
    QStringList getExtensions() const override { return {"csv", "txt", "tsv", "xlsx"}; }

    /** Certain if most of the first records have several statuses. */
    FormatConfidence detectFormat(const ParserInput &source) const override;

    /** Detects the delimiter (comma, semicolon, tab or bar) per record. */
    void parse(const ParserInput &source, BankBuilder &builder) const override;

    /** Writes comma-separated fields, quoted only where necessary. */
    QString serialize(const Questions &questions) const override;

    /** Sidecar, so that the bank file keeps the assignment's format. */
    NotesStorage getNotesStorage() const override { return NotesStorage::Sidecar; }
};

} // namespace duelo
