#pragma once

#include "core/formats/questions/parsing/bank_builder.h"
#include "core/formats/questions/parsing/parser_input.h"

namespace duelo {

/** How confidently a format recognizes an input. */
enum class FormatConfidence {
    NoMatch,  ///< The input is not in this format.
    Possible, ///< Used if no format is certain.
    Certain,  ///< Detection stops at this format.
};

/** A stateless parser for one file format. To add a format, subclass this and list it in getQuestionFormats(). */
class QuestionFormat {
public:
    /** Virtual, for polymorphic use. */
    virtual ~QuestionFormat() = default;

    /** A stable identifier; never translated. */
    virtual QString getId() const = 0;

    /** The translated display name. */
    virtual QString getName() const = 0;

    /** The file extensions, without the dot. The first is used for writing. */
    virtual QStringList getExtensions() const = 0;

    /** Classifies `source` by content only. Must be cheap, since it runs for every file. */
    virtual FormatConfidence detectFormat(const ParserInput &source) const = 0;

    /** Passes each question, valid or not, to `builder`. @throws FileError if nothing can be parsed. */
    virtual void parse(const ParserInput &source, BankBuilder &builder) const = 0;
};

/** Where a format stores topics and explanations. */
enum class NotesStorage {
    Inline,      ///< In the bank's own file.
    Sidecar,     ///< In NAME.notas.csv.
    Unsupported, ///< They are lost on export.
};

/** A format that can also be serialized. */
class WritableFormat : public QuestionFormat {
public:
    /** Serializes a complete file. BankWriter parses the result to detect unrepresentable questions. */
    virtual QString serialize(const Questions &questions) const = 0;

    /** Where topics and explanations are stored. */
    virtual NotesStorage getNotesStorage() const = 0;

    /** Whether pictures and rendered diagrams are embedded; otherwise pictures are separate files. */
    virtual bool embedsPictures() const { return false; }

    /** Whether the format's importer puts its own letters before the alternatives, which duplicates typed ones. */
    virtual bool addsLetters() const { return false; }

    /** Whether the format can tell its importer not to shuffle the alternatives. */
    virtual bool canFixOrder() const { return true; }

    /** False for a question that the format cannot express, or that its reference parser would reject. */
    virtual bool canRepresent(const Question &) const { return true; }
};

} // namespace duelo
