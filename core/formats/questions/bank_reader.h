#pragma once

#include "core/formats/questions/format_list.h"
#include "core/model/language.h"

namespace duelo {

/**
 * Reads a bank in any of getQuestionFormats(), in one pass: decode, detect, parse, validate. Reentrant.
 *
 * It never throws: an unreadable file yields a bank with an error and no questions.
 */
class BankReader {
    Q_DECLARE_TR_FUNCTIONS(BankReader)

public:
    /** Reads a file and applies its notes file. Questions without a row there get the shipped notes. */
    static QuestionBank read(const QString &path, const ReadOptions &options = {});

    /** Reads the contents of a file, applying only the shipped notes. */
    static QuestionBank fromBytes(QByteArray bytes, const ReadOptions &options = {});

    /** Reads pasted `text`, in any text format. */
    static QuestionBank fromText(const QString &text, ReadOptions options = {});

    /** Reads the bank of `language` that is embedded in the program. */
    static QuestionBank readBuiltIn(const Language &language);

    /** Creates a reader for one call of readFile(). */
    explicit BankReader(const ReadOptions &options) : m_builder(options) {}

    /** Like parse(), for a caller that also needs getNotes(). */
    QuestionBank readFile(const QString &path);

    /** The notes file that readFile() loaded: empty if there is none, nullopt if it is unreadable. */
    const std::optional<Notes> &getNotes() const { return m_notes; }

private:
    QuestionBank runPipeline(const std::function<QByteArray()> &loadBytes);
    void prepareMapping(const ParserInput &source);
    void parseAndMap(const ParserInput &source);
    void loadNotes(const QString &bankPath);
    std::optional<ParserInput> decodeBytes(QByteArray bytes);
    std::optional<ParserInput> selectSheet(const QList<Table> &sheets);
    const QuestionFormat &selectFormat(const ParserInput &source);
    void parseSource(const ParserInput &source, const QuestionFormat &format);
    void parseWithFallback(const ParserInput &source, const QuestionFormat &format);
    QuestionBank validateBank();
    void reportUnusedNotes();

    BankBuilder m_builder;
    std::optional<Notes> m_notes;
    QString m_notesFileName;
};

} // namespace duelo
