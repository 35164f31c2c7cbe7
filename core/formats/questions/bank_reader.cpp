#include "core/formats/questions/bank_reader.h"

#include "core/bank/bank_review.h"
#include "core/files/input_file.h"
#include "core/files/text/decoded_text.h"
#include "core/formats/questions/mapping/mapped_reader.h"
#include "core/formats/questions/mapping/mapping_file.h"
#include "core/formats/questions/markdown/markdown_format.h"
#include "core/formats/questions/parsing/hidden_content.h"
#include "core/formats/questions/word/word_document.h"
#include "core/formats/table/workbook.h"

#include <QFileInfo>

namespace duelo {
namespace {

/** The first format that is certain about `source`, else the first possible one, else null. */
const QuestionFormat *findBestFormat(const ParserInput &source)
{
    const QuestionFormat *firstPossible = nullptr;
    for (const QuestionFormat *format : getQuestionFormats()) {
        const FormatConfidence confidence = format->detectFormat(source);
        if (confidence == FormatConfidence::Certain)
            return format;
        if (confidence == FormatConfidence::Possible && !firstPossible)
            firstPossible = format;
    }
    return firstPossible;
}

/** Markdown stores its notes inline, so a notes file next to it belongs to a CSV with the same base name. */
bool usesNotesFile(const QString &formatId)
{
    return formatId != MarkdownFormat().getId();
}

/** Removes a Markdown code fence around `text`, as copied from a chat or web page, preserving the line numbers. */
QString stripCodeFence(const QString &text)
{
    constexpr int MaxOpeningFenceLength = 12;
    const QStringView trimmed = QStringView(text).trimmed();
    const qsizetype firstLineEnd = text.indexOf(u'\n');
    if (!text.startsWith("```") || !trimmed.endsWith(u"\n```") || firstLineEnd > MaxOpeningFenceLength)
        return text;
    return trimmed.chopped(3).sliced(firstLineEnd).toString();
}

} // namespace

QuestionBank BankReader::read(const QString &path, const ReadOptions &options)
{
    return BankReader(options).readFile(path);
}

QuestionBank BankReader::fromBytes(QByteArray bytes, const ReadOptions &options)
{
    return BankReader(options).runPipeline([&] { return std::move(bytes); });
}

QuestionBank BankReader::fromText(const QString &text, ReadOptions options)
{
    options.setEncoding("UTF-8");
    return fromBytes(text.toUtf8(), options);
}

QuestionBank BankReader::readBuiltIn(const Language &language)
{
    const QString path = language == Language::getEnglish() ? ":/questions/questions.csv" : ":/questions/perguntas.csv";
    return BankReader(ReadOptions()).runPipeline([&] { return InputFile::read(path); });
}

QuestionBank BankReader::readFile(const QString &path)
{
    return runPipeline([&] {
        loadNotes(path);
        m_builder.setPictureDirectory(PictureDirectory(path));
        return InputFile::read(path);
    });
}

QuestionBank BankReader::runPipeline(const std::function<QByteArray()> &loadBytes)
{
    try {
        if (const std::optional<ParserInput> source = decodeBytes(loadBytes())) {
            prepareMapping(*source);
            parseAndMap(*source);
            m_builder.accountForSource(*source);
        }
        return validateBank();
    } catch (const FileError &error) {
        QuestionBank bank({}, {}, {error.toProblem()}, m_builder.getDetection());
        bank.setSourceLines(m_builder.getSourceLines());
        return bank;
    } catch (const std::bad_alloc &) {
        // Frees the questions and notes, so that the message can be allocated.
        m_builder = BankBuilder();
        m_notes.reset();
        return QuestionBank(
            {}, {},
            {Problem::createError(0, "out-of-memory",
                                  tr("There is not enough memory to read the file. Split it into smaller files."))});
    }
}

/** Keeps the source lines if they are needed, and drops the overrides if they were made for other lines. */
void BankReader::prepareMapping(const ParserInput &source)
{
    ReadOptions options = m_builder.getOptions();
    if (!options.keepsSource() && !options.hasLineOverrides() && options.getShapeRoles().isEmpty())
        return;
    options.setKeepsSource(true);
    m_builder.setSourceLines(SourceMap().buildLines(source));
    if (options.hasLineOverrides() && !options.getSourceDigest().isEmpty() &&
        options.getSourceDigest() != MappingFile::computeSourceDigest(m_builder.getSourceLines())) {
        options.clearLineOverrides();
        m_builder.addProblem(Problem::createError(
            0, "stale-mapping",
            tr("The file has changed since its keys were typed or its single lines were corrected, so those corrections were not applied. Check the questions, and correct them again.")));
    }
    m_builder.setOptions(options);
}

/** Parses `source`, then applies the user's roles to the result, even if no format could parse it. */
void BankReader::parseAndMap(const ParserInput &source)
{
    if (m_builder.getOptions().getRoleOverrides().isEmpty() && m_builder.getOptions().getShapeRoles().isEmpty()) {
        parseSource(source, selectFormat(source));
        return;
    }
    const BankBuilder initialState = m_builder;
    try {
        parseSource(source, selectFormat(source));
        m_builder.accountForSource(source);
    } catch (const FileError &error) {
        m_builder.getOptions().throwIfCancelled();
        const DetectionResult detection = m_builder.getDetection();
        m_builder = initialState;
        m_builder.getDetection() = detection;
        m_builder.addProblem(error.toProblem());
    }
    const QuestionBank detected = std::exchange(m_builder, initialState).buildBank();
    MappedReader(detected, m_builder).read();
}

void BankReader::loadNotes(const QString &bankPath)
{
    m_notesFileName = QFileInfo(Notes::getSidecarPath(bankPath)).fileName();
    try {
        m_notes = Notes::readSidecar(bankPath);
        if (!m_notes->getInvalidLines().isEmpty())
            m_builder.addWarning(
                0, "unreadable-notes",
                tr("Line %2 of \"%1\" has a value that was not understood. Write one, true-false or several under \"tipo\", 1 to 3 under \"nivel\" and fixa under \"ordem\".")
                    .arg(m_notesFileName, QString::number(m_notes->getInvalidLines().first())));
    } catch (const FileError &error) {
        m_builder.addWarning(
            0, "unreadable-notes",
            tr("The topics and explanations in \"%1\" could not be read. %2").arg(m_notesFileName, error.getMessage()));
    }
}

/** Converts a workbook, a Word document or encoded text to parser input; nullopt if it is blank. */
std::optional<ParserInput> BankReader::decodeBytes(QByteArray bytes)
{
    if (bytes.size() > limits::FileBytes)
        throw FileError::createTooLarge();
    if (ZipArchive::isZip(bytes)) {
        ZipArchive archive(bytes);
        if (!WordDocument::isWordArchive(archive))
            return selectSheet(Workbook::read(bytes, m_builder.getOptions()));
        m_builder.getDetection().setEncoding("UTF-8");
        m_builder.getDetection().setIsWordDocument(true);
        return ParserInput(WordDocument::extractText(archive, m_builder));
    }
    const DecodedText decoded(std::exchange(bytes, {}), m_builder.getOptions().getEncoding());
    m_builder.getDetection().setEncoding(decoded.getEncoding());
    if (decoded.isEncodingGuessed())
        m_builder.addWarning(
            0, "not-utf8",
            tr("The file is not in UTF-8, and was read as %1. Check its accents, and save it as UTF-8.")
                .arg(decoded.getEncoding()));
    if (QStringView(decoded.getText()).trimmed().isEmpty())
        return std::nullopt;
    return ParserInput(stripCodeFence(decoded.getText()));
}

/** The sheet named in the options, else the first with certain questions, else the first with possible ones. */
std::optional<ParserInput> BankReader::selectSheet(const QList<Table> &sheets)
{
    QStringList names;
    QList<qsizetype> certainIndexes;
    QList<qsizetype> possibleIndexes;
    for (const Table &sheet : sheets) {
        const ParserInput source(sheet);
        if (sheet.isHidden()) {
            if (m_builder.getOptions().getSheet().isEmpty() && findBestFormat(source))
                m_builder.addWarning(
                    0, "hidden-content",
                    tr("The sheet \"%1\" is hidden, so it was not read. To use it, show it.").arg(sheet.getName()));
        } else if (const QuestionFormat *format = findBestFormat(source)) {
            const bool isCertain =
                format->detectFormat(source) == FormatConfidence::Certain && sheet.getRows().size() > 1;
            (isCertain ? certainIndexes : possibleIndexes).append(names.size());
        }
        names.append(sheet.getName());
    }
    const QString &requestedName = m_builder.getOptions().getSheet();
    const qsizetype selectedIndex =
        requestedName.isEmpty() ? certainIndexes.value(0, possibleIndexes.value(0, 0)) : names.indexOf(requestedName);
    m_builder.getDetection().setEncoding("UTF-8");
    m_builder.getDetection().setSheets(names, names.value(selectedIndex));
    if (selectedIndex < 0)
        throw FileError(
            "unknown-sheet",
            tr("The workbook has no sheet \"%1\". Choose one of these: %2.").arg(requestedName, names.join(", ")));
    for (const qsizetype index : certainIndexes) {
        if (index != selectedIndex && requestedName.isEmpty())
            m_builder.addWarning(
                0, "other-sheet",
                tr("Only the sheet \"%1\" was read, but \"%2\" has questions too. To read them, choose it in \"How it was read\" (in duelo-cli, --sheet).")
                    .arg(names[selectedIndex], names[index]));
    }
    reportHiddenCells(m_builder, sheets[selectedIndex]);
    if (sheets[selectedIndex].getRows().isEmpty() || (sheets[selectedIndex].isHidden() && requestedName.isEmpty()))
        return std::nullopt;
    return ParserInput(sheets[selectedIndex]);
}

const QuestionFormat &BankReader::selectFormat(const ParserInput &source)
{
    const QuestionFormat *format =
        m_builder.getOptions().getColumnRoles().isEmpty() ? findBestFormat(source) : findQuestionFormat("columns");
    if (!format)
        throw FileError(
            "unknown-format",
            tr("No questions were recognised in the file. Write one a line, like this: Question?,right-true,wrong-false,wrong-false,wrong-false"));
    m_builder.getDetection().setFormatId(format->getId());
    return *format;
}

/** The builder applies the notes to each draft as it arrives, since a note's kind decides whether it is valid. */
void BankReader::parseSource(const ParserInput &source, const QuestionFormat &format)
{
    if (usesNotesFile(format.getId()))
        m_builder.setNotes(m_notes.value_or(Notes()), true);
    if (m_builder.getOptions().getColumnRoles().isEmpty() &&
        QStringList{"columns", "aiken", "gift"}.contains(format.getId()))
        parseWithFallback(source, format);
    else
        format.parse(source, m_builder);
}

/**
 * Retries with the later formats unless `format` yields more questions than errors, and keeps the best result.
 * The semicolons and braces of code listings can make an exam be detected as columns or GIFT.
 */
void BankReader::parseWithFallback(const ParserInput &source, const QuestionFormat &format)
{
    const BankBuilder initialState = m_builder;
    std::optional<FileError> columnError;
    try {
        format.parse(source, m_builder);
    } catch (const FileError &error) {
        if (error.toProblem().getCode() != u"unknown-columns")
            throw;
        columnError = error;
    }
    if (m_builder.getQuestions().size() > m_builder.countErrors())
        return;
    for (const QuestionFormat *fallback : getQuestionFormats().sliced(getQuestionFormats().indexOf(&format) + 1)) {
        const FormatConfidence confidence = fallback->detectFormat(source);
        if (confidence == FormatConfidence::NoMatch)
            continue;
        BankBuilder attempt = initialState;
        attempt.getDetection().setFormatId(fallback->getId());
        fallback->parse(source, attempt);
        if (attempt.getQuestions().size() > m_builder.getQuestions().size() ||
            (columnError && confidence == FormatConfidence::Certain)) {
            m_builder = std::move(attempt);
            columnError.reset();
        }
    }
    if (columnError)
        throw FileError(*columnError);
}

/** Adds the bank-level problems; the builder has already validated each question. */
QuestionBank BankReader::validateBank()
{
    reportUnusedNotes();
    if (m_builder.getQuestions().isEmpty() && m_builder.countErrors() == 0)
        m_builder.addProblem(Problem::createError(0, "no-questions",
                                                  tr("The file has no questions. Add some, or choose another file.")));
    QuestionBank bank = m_builder.buildBank();
    bank.addProblems(BankReview(bank).getProblems());
    m_builder.getOptions().reportProgress(1, 1);
    return bank;
}

void BankReader::reportUnusedNotes()
{
    if (!m_notes || !usesNotesFile(m_builder.getDetection().getFormatId()))
        return;
    const QList<int> unusedLines = m_notes->findUnused(m_builder.getQuestions()).getNonEmptyLines();
    if (unusedLines.isEmpty())
        return;
    const QString message = tr(
        "Some notes in \"%1\" match no question: %2 in all, the first on line %3. Make their statements the same as in the bank.");
    m_builder.addWarning(
        0, "unused-notes",
        message.arg(m_notesFileName, QString::number(unusedLines.size()), QString::number(unusedLines.first())));
}

} // namespace duelo
