#pragma once

#include "core/bank/editing/bank_document.h"
#include "core/files/output_files.h"
#include "core/formats/questions/parsing/notes.h"

namespace duelo {

class WritableFormat;

/**
 * A BankDocument with its file: opens it, saves it as native CSV or Markdown, and detects external changes.
 *
 * It is a value, so a copy can be opened or saved on a worker thread.
 */
class BankDocumentFile {
    Q_DECLARE_TR_FUNCTIONS(BankDocumentFile)

public:
    /** Creates an empty document without a path. */
    BankDocumentFile() = default;

    /** Creates a document without a path from a built-in or pasted `bank`. */
    explicit BankDocumentFile(const QuestionBank &bank);

    /** Reads `path` in any format. Never throws: errors are in BankDocument::getSourceBank(). */
    static BankDocumentFile open(const QString &path, const ReadOptions &options = {});

    /** The absolute path; empty if the document has no file yet. */
    const QString &getPath() const { return m_path; }

    /** The document as last opened, set or saved. */
    const BankDocument &getDocument() const { return m_document; }

    /** Sets what the next save writes. `document` is an edited copy of getDocument(). */
    void setDocument(BankDocument document) { m_document = std::move(document); }

    /** Loads the picture `name` from the file's directory; nullopt if it is missing or invalid. */
    std::optional<Picture> findPicture(const QString &name) const;

    /** Whether a save in the source format writes the unparsed lines back at their positions. */
    bool canKeepUnparsedLines() const { return m_format != nullptr; }

    /** Whether saveAs() to `path` keeps the unparsed lines, which requires the format to stay the same. */
    bool canKeepUnparsedLinesIn(const QString &path) const;

    /** Whether there is a file and it, its notes file or its directory is not writable. */
    bool isReadOnly() const;

    /** Whether save() is unavailable: there is no file, it is read-only, or overwriting it would lose data. */
    bool needsSaveAs() const { return !m_isLossless || isReadOnly(); }

    /** Whether another program changed or removed the file or its notes since the last open or save. */
    bool hasChangedOnDisk() const;

    /**
     * Saves atomically, after copying each replaced file to NAME.bak.
     * @throws OverwriteConflict if hasChangedOnDisk(), unless `overwrite`; Failure if needsSaveAs() or on a write
     * error.
     */
    void save(Overwrite overwrite = Overwrite::No);

    /**
     * Saves to `path`, which becomes getPath(): as Markdown if it ends in .md, else as native CSV.
     * @throws OverwriteConflict if `path` or its notes file exists, unless `overwrite`; Failure on a write error.
     */
    void saveAs(const QString &path, Overwrite overwrite = Overwrite::No);

private:
    static QString serializeDocument(const BankDocument &document, const WritableFormat &format);
    void writeFiles(const QString &path, const WritableFormat &format, Overwrite overwrite);

    BankDocument m_document;
    QString m_path;
    Notes m_unusedNotes; // Rows that match no question; a save writes them back.
    size_t m_fingerprint = 0;
    const WritableFormat *m_format = nullptr; // Null unless the source is native CSV or Markdown.
    bool m_isLossless = false;                // Whether there is a file that a save can overwrite without loss.
};

} // namespace duelo
