#pragma once

#include "core/bank/question_bank.h"
#include "core/bank/read_options.h"
#include "core/model/language.h"

namespace duelo {

class BankDocumentFile;

/** The source of a bank, its read options and the result of the last read. Cheap to copy. */
class BankFile {
    Q_DECLARE_TR_FUNCTIONS(BankFile)

public:
    /** An unread file; an empty `path` means the built-in bank of the current language. */
    explicit BankFile(const QString &path = {}, ReadOptions options = {});

    /** Wraps clipboard text, which has no path. */
    static BankFile fromPastedText(const QString &text);

    /** The embedded example bank of the current language. */
    static BankFile createExample();

    /** Returns an unread copy of this source with `options`. */
    BankFile withOptions(const ReadOptions &options) const;

    /** Whether it came from fromPastedText(), and therefore is unsaved. */
    bool isPasted() const { return m_origin == Origin::Clipboard; }

    /** A hash that changes when the file or its notes change. Its cost is bounded for any file size. */
    static size_t computeFingerprint(const QString &path);

    /** The absolute path; empty if the source is not a file. */
    const QString &getPath() const { return m_path; }

    /** The user's overrides. */
    const ReadOptions &getOptions() const { return m_options; }

    /** The display name. */
    QString getName() const;

    /** The result of the last read(); empty before the first. */
    const QuestionBank &getBank() const { return m_bank; }

    /** The fingerprint of the file when it was last read. */
    size_t getFingerprint() const { return m_fingerprint; }

    /** Whether the file and the language of the messages are unchanged since the last read(). */
    bool isUpToDate() const
    {
        return m_language == Language::getCurrent() && m_fingerprint == computeFingerprint(m_path);
    }

    /** The number of keys inferred from bold or colour; 0 once the user has confirmed them. */
    int countUnconfirmedKeys() const { return countUnconfirmedKeysIn(m_bank); }

    /** Like countUnconfirmedKeys(), for `bank`, another read of this file. */
    int countUnconfirmedKeysIn(const QuestionBank &bank) const;

    /** Identifies the inferred keys that the user confirmed; empty if there are none. */
    const QString &getConfirmedKeyDigest() const { return m_confirmedKeyDigest; }

    /** Restores a stored confirmation. It applies only while the file has the same inferred keys. */
    void setConfirmedKeyDigest(const QString &digest) { m_confirmedKeyDigest = digest; }

    /** Records that the user confirmed the inferred keys of getBank(). */
    void confirmKeys();

    /** Returns a copy without the source lines, which only the import screen needs. */
    BankFile withoutSource() const;

    /** Whether getBank() has errors, or ambiguous or unconfirmed keys. */
    bool needsReview() const
    {
        return m_bank.countErrors() > 0 || m_bank.getDetection().isKeyAmbiguous() || countUnconfirmedKeys() > 0;
    }

    /** Whether a question was rejected for a picture, which may have been added since. */
    bool hasMissingPictures() const;

    /** Whether the file is small enough to be read on the GUI thread. */
    bool isSmall() const;

    /**
     * Reads synchronously. `options` is getOptions() or a copy with callbacks. If it keeps the source, getOptions()
     * then has the digest of that source, and no overrides that were made for another.
     */
    void read(const ReadOptions &options);

    /** Like read(), but returns a document for editing. */
    BankDocumentFile open(const ReadOptions &options) const;

private:
    enum class Origin { File, BuiltIn, Example, Clipboard };

    QuestionBank parseBank(const ReadOptions &options) const;

    Origin m_origin;
    QString m_text;
    QString m_confirmedKeyDigest;
    QString m_path;
    ReadOptions m_options;
    QuestionBank m_bank;
    size_t m_fingerprint = 0;
    std::optional<Language> m_language;
};

} // namespace duelo
