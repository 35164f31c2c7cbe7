#include "core/formats/questions/bank_document_file.h"

#include "core/files/input_file.h"
#include "core/formats/questions/bank_reader.h"
#include "core/formats/questions/bank_writer.h"

#include <QFileInfo>

#include <algorithm>

namespace duelo {
namespace {

/** Markdown if `path` ends in .md, else native CSV. */
const WritableFormat &getSaveFormat(QStringView path)
{
    return *BankWriter::findFormat(path.endsWith(u".md", Qt::CaseInsensitive) ? ".md" : ".csv");
}

/** Hashes the contents of a bank and its notes: an edit within one second can leave size and time unchanged. */
size_t hashBankFiles(const QString &bankPath)
{
    const auto hashFile = [](const QString &path) -> size_t {
        try {
            return QFileInfo::exists(path) ? qHash(InputFile::read(path), 1) : 0;
        } catch (const FileError &) {
            return 1;
        }
    };
    return qHashMulti(0, hashFile(bankPath),
                      hashFile(OutputFiles::recoverPath(Notes::getSidecarPath(bankPath), bankPath)));
}

/** Whether `problem` reports content that the document does not hold: the whole file, or a column of remarks. */
bool isDataLoss(const Problem &problem)
{
    return (problem.isError() && problem.getLine() == 0 && problem.getCode() != "no-questions") ||
           problem.getCode() == "extra-cells";
}

void backUpExistingFiles(const OutputFiles &files)
{
    OutputFiles backups;
    for (const QString &path : files.findExistingPaths())
        backups.add(path + ".bak", InputFile::read(path));
    backups.write(Overwrite::Yes);
}

} // namespace

BankDocumentFile::BankDocumentFile(const QuestionBank &bank) : m_document(bank)
{
    for (const WritableFormat *format : {&getSaveFormat(u".csv"), &getSaveFormat(u".md")}) {
        if (format->getId() == bank.getDetection().getFormatId())
            m_format = format;
    }
}

BankDocumentFile BankDocumentFile::open(const QString &path, const ReadOptions &options)
{
    // Computed before the read, so that a concurrent change is detected.
    const size_t fingerprint = hashBankFiles(path);
    BankReader reader(options);
    const QuestionBank bank = reader.readFile(path);

    BankDocumentFile file(bank);
    file.m_path = QFileInfo(path).absoluteFilePath();
    file.m_fingerprint = fingerprint;
    // A save must not replace an unreadable notes file, so m_isLossless stays false for one.
    if (const std::optional<Notes> &notes = reader.getNotes()) {
        const DetectionResult &detected = bank.getDetection();
        const bool isBlank = detected.getFormatId().isEmpty();
        const bool isPlainText = detected.getSheets().isEmpty() && !detected.isWordDocument();
        file.m_unusedNotes = notes->findUnused(bank.getQuestions());
        file.m_isLossless =
            (file.m_format || isBlank) && isPlainText && std::ranges::none_of(bank.getProblems(), isDataLoss);
    }
    return file;
}

std::optional<Picture> BankDocumentFile::findPicture(const QString &name) const
{
    try {
        return (m_path.isEmpty() ? PictureDirectory() : PictureDirectory(m_path)).load(name);
    } catch (const Failure &) {
        return std::nullopt;
    }
}

bool BankDocumentFile::canKeepUnparsedLinesIn(const QString &path) const
{
    return m_format == &getSaveFormat(path);
}

bool BankDocumentFile::isReadOnly() const
{
    const auto isLocked = [](const QString &path) { return QFileInfo::exists(path) && !QFileInfo(path).isWritable(); };
    return !m_path.isEmpty() &&
           (isLocked(m_path) || isLocked(Notes::getSidecarPath(m_path)) || isLocked(QFileInfo(m_path).absolutePath()));
}

bool BankDocumentFile::hasChangedOnDisk() const
{
    return !m_path.isEmpty() && hashBankFiles(m_path) != m_fingerprint;
}

void BankDocumentFile::save(Overwrite overwrite)
{
    if (needsSaveAs())
        throw Failure(tr("This bank cannot be saved where it is. Use \"Save as\"."));
    if (overwrite == Overwrite::No && hasChangedOnDisk())
        throw OverwriteConflict(tr("Another program changed \"%1\" after it was opened here.").arg(m_path));
    writeFiles(m_path, m_format ? *m_format : getSaveFormat(m_path), Overwrite::Yes);
}

void BankDocumentFile::saveAs(const QString &path, Overwrite overwrite)
{
    writeFiles(QFileInfo(path).absoluteFilePath(), getSaveFormat(path), overwrite);
}

/** Interleaves the questions and the unparsed lines. @throws Failure if the text would parse to other questions. */
QString BankDocumentFile::serializeDocument(const BankDocument &document, const WritableFormat &format)
{
    const Questions &questions = document.getQuestions();
    QString text;
    qsizetype writtenCount = 0;
    const auto writeUpTo = [&](qsizetype end) {
        // The previous question is context: a topic that it shares with the next is not repeated.
        const Questions previous = writtenCount > 0 ? questions.sliced(writtenCount - 1, 1) : Questions();
        text += format.serialize(previous + questions.sliced(writtenCount, end - writtenCount))
                    .sliced(format.serialize(previous).size());
        writtenCount = end;
    };
    const QList<Problem> unparsedLines = document.getUnparsedLines();
    for (qsizetype i = 0; i < unparsedLines.size(); ++i) {
        writeUpTo(document.countQuestionsBefore(i));
        text += unparsedLines[i].getSkippedText() + (format.getNotesStorage() == NotesStorage::Sidecar ? "\n" : "\n\n");
    }
    writeUpTo(questions.size());
    if (!BankWriter::isRoundTripExact(text, questions, format))
        throw Failure(tr(
            "The bank was not saved, since it would not read back the same. Discard the lines that could not be read, or export it in another format."));
    return text;
}

/** Changes this object only if all files were written. */
void BankDocumentFile::writeFiles(const QString &path, const WritableFormat &format, Overwrite overwrite)
{
    BankDocument document = m_document;
    if (m_format != &format)
        document.clearUnparsedLines();
    // In the same directory a picture keeps its name, even if its file was modified since it was read.
    const PictureDirectory directory(path);
    if (m_path.isEmpty() || QFileInfo(path).path() != QFileInfo(m_path).path()) {
        const Questions renamed = directory.resolveNameConflicts(document.getQuestions());
        for (qsizetype i = 0; i < renamed.size(); ++i) {
            if (!renamed[i].getPictures().isEmpty())
                document.restore(i, renamed[i]);
        }
    }

    const Questions &questions = document.getQuestions();
    const QByteArray bytes = serializeDocument(document, format).toUtf8();
    if (bytes.size() > limits::FileBytes)
        throw FileError::createTooLarge();
    OutputFiles files;
    files.add(path, bytes);
    const QString notesPath = Notes::getSidecarPath(path);
    if (format.getNotesStorage() == NotesStorage::Sidecar &&
        (Notes::isSidecarNeeded(questions) || !m_unusedNotes.getNonEmptyLines().isEmpty() ||
         QFileInfo::exists(notesPath)))
        files.add(notesPath, Notes::serialize(questions, m_unusedNotes).toUtf8());
    directory.addMissingPictures(questions, files);
    if (overwrite == Overwrite::Yes)
        backUpExistingFiles(files);
    files.write(overwrite);

    m_document = std::move(document);
    m_path = path;
    m_fingerprint = hashBankFiles(path);
    m_format = &format;
    m_isLossless = true;
}

} // namespace duelo
