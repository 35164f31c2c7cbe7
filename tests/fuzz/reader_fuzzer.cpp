// The libFuzzer targets of the question readers, in one program. DUELO_FUZZ names the target: see scripts/fuzz.

#include "core/files/text/decoded_text.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/bank_writer.h"
#include "core/formats/questions/parsing/notes.h"
#include "tests/support/zip_file.h"

namespace {

using namespace duelo;

void checkInvariant(bool condition, const char *invariant)
{
    if (!condition)
        qFatal("Invariant violated: %s", invariant);
}

void checkBank(const QuestionBank &bank)
{
    for (const Question &question : bank.getQuestions()) {
        const DraftQuestion draft(question);
        checkInvariant(draft.isValid(), "a question that was read is valid");
        checkInvariant(draft.getStatement() == question.getStatement() &&
                           draft.getAlternatives() == question.getAlternatives(),
                       "the statement and alternatives are normalized");
    }
    for (const Problem &problem : bank.getProblems())
        checkInvariant(problem.getLine() >= 0 && !problem.getCode().isEmpty() && !problem.getMessage().isEmpty(),
                       "a problem has a line, a code and a message");
}

/** Exercises format detection, decoding and the ZIP container through BankReader. */
void readAnyFile(const QByteArray &bytes)
{
    const QuestionBank bank = BankReader::fromBytes(bytes);
    checkInvariant(!bank.getQuestions().isEmpty() || bank.countErrors() > 0, "an empty bank has an error");
    checkBank(bank);
}

/**
 * `bytes` holds a sheet's rows, shared strings and styles, separated by form feeds. The ZIP container is built here,
 * since a mutated one would fail its checksums.
 */
void readWorkbookParts(const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    readAnyFile(test::createWorkbookFile({parts.value(0)}, parts.value(1), parts.value(2), false));
}

/** `bytes` holds the body and the numbering of a Word document, separated by a form feed. */
void readDocumentParts(const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    readAnyFile(test::createZipFile({{"word/document.xml", "<d>" + parts.value(0) + "</d>"},
                                     {"word/numbering.xml", "<n>" + parts.value(1) + "</n>"}},
                                    false));
}

void readWithFormat(const QuestionFormat &format, const QByteArray &bytes)
{
    const ParserInput source(DecodedText(bytes).getText());
    BankBuilder builder;
    format.detectFormat(source);
    format.parse(source, builder);
    checkBank(builder.buildBank());
    const auto *writable = dynamic_cast<const WritableFormat *>(&format);
    if (writable) {
        const BankWriter writer(builder.buildBank(), *writable);
        checkInvariant(writer.getQuestions().size() == builder.getQuestions().size() || !writer.getProblems().isEmpty(),
                       "an omitted question is reported as a problem");
        // An HTML round trip may change the blank lines around listings.
        checkInvariant(!writer.getProblems().isEmpty() || writable->embedsPictures() ||
                           BankWriter::isRoundTripExact(writer.getText(), writer.getQuestions(), format),
                       "the written text round-trips");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QString target = qEnvironmentVariable("DUELO_FUZZ", "any");
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    static const QHash<QString, void (*)(const QByteArray &)> fileTargets{
        {"any", readAnyFile}, {"xlsx", readWorkbookParts}, {"docx", readDocumentParts}};
    if (fileTargets.contains(target)) {
        fileTargets[target](bytes);
        return 0;
    }
    try {
        if (target == "notes")
            Notes::serialize({}, Notes::fromText(DecodedText(bytes).getText()));
        else if (const QuestionFormat *format = findQuestionFormat(target))
            readWithFormat(*format, bytes);
        else
            qFatal("Unknown DUELO_FUZZ target: %s", qPrintable(target));
    } catch (const FileError &error) {
        checkInvariant(!error.getMessage().isEmpty(), "a file error has a message");
    }
    return 0;
}
