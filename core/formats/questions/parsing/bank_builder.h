#pragma once

#include "core/bank/draft_question.h"
#include "core/bank/question_bank.h"
#include "core/bank/read_options.h"
#include "core/files/file_error.h"
#include "core/formats/questions/parsing/notes.h"
#include "core/formats/questions/parsing/picture_directory.h"
#include "core/formats/questions/parsing/source_map.h"

#include <algorithm>

namespace duelo {

/** Collects the output of a QuestionFormat, so that all formats share validation, limits and progress reporting. */
class BankBuilder {
    Q_DECLARE_TR_FUNCTIONS(BankBuilder)

public:
    /** Creates an empty builder. */
    explicit BankBuilder(ReadOptions options = {}) : m_options(std::move(options)) {}

    /** The user's overrides and callbacks. */
    const ReadOptions &getOptions() const { return m_options; }

    /** Replaces the options. Call it before parsing. */
    void setOptions(const ReadOptions &options) { m_options = options; }

    /** Sets the directory from which add() loads the pictures that a draft references. */
    void setPictureDirectory(PictureDirectory directory) { m_pictureDirectory = std::move(directory); }

    /** Registers a picture embedded in the file, and returns the name by which a text references it. */
    QString embedPicture(const QString &fileName, const QByteArray &bytes)
    {
        return m_pictureDirectory.embed(fileName, bytes);
    }

    /** Makes add() apply `notes` to each draft; with `useShippedNotes`, the shipped notes are the fallback. */
    void setNotes(const Notes &notes, bool useShippedNotes = false)
    {
        m_notes = notes;
        m_usesShippedNotes = useShippedNotes;
    }

    /** The record in which a format stores what it detected. */
    DetectionResult &getDetection() { return m_detection; }

    /**
     * Records the role of the lines or rows `firstLine` to `lastLine` inclusive; a later call replaces an earlier one.
     * `questionLine` is the `line` with which their question is added or rejected, or 0. That line itself defaults to
     * LineRole::Statement. accountForSource() reports the lines that no call covers.
     */
    void markLines(int firstLine, int lastLine, LineRole role, int questionLine = 0)
    {
        m_sourceMap.assignLines(firstLine, lastLine, role, questionLine);
    }

    /** Like markLines(), for a record that starts on `line` and holds one whole question in `rawText`. */
    void markRecord(int line, QStringView rawText)
    {
        // contains() is vectorised, and count() is not.
        const qsizetype breakCount = rawText.contains(u'\n') ? rawText.count(u'\n') : 0;
        markLines(line, line + static_cast<int>(breakCount), LineRole::Statement, line);
    }

    /** The lines for QuestionBank::getSourceLines(); they have their roles only after accountForSource(). */
    const QList<SourceLine> &getSourceLines() const { return m_sourceLines; }

    /** Sets getSourceLines(). */
    void setSourceLines(const QList<SourceLine> &lines) { m_sourceLines = lines; }

    /** Warns of each non-blank line of `source` that has no role. Call once, after parsing. */
    void accountForSource(const ParserInput &source);

    /**
     * Validates `draft`, parsed from `rawText`. Appends it with its warnings and returns true, or records its first
     * error and returns false. A draft without a key, or with ambiguous `evidence`, is rejected unless
     * ReadOptions::getKeyOverrides() has its key. @throws FileError past limits::QuestionCount.
     */
    bool add(int line, DraftQuestion draft, QStringView rawText, KeyEvidence evidence = KeyEvidence::Explicit);

    /** Like add(), for third-party formats: infers the kind unless it is set, and converts TeX to plain text. */
    bool addImported(int line, DraftQuestion draft, QStringView rawText, KeyEvidence evidence = KeyEvidence::Explicit);

    /**
     * Handles a `draft` whose key is missing or invalid: adds it like addImported() if the user entered its key, else
     * rejects it with `code` and `message` and stores it for QuestionBank::findDraft().
     */
    bool addWithoutKey(int line, DraftQuestion draft, const char *code, const QString &message, QStringView rawText);

    /** Records an error for a rejected question. @throws FileError past limits::QuestionCount. */
    void rejectQuestion(int line, const char *code, const QString &message, QStringView rawText);

    /** Rejects a question that is not multiple choice; `type` may be empty. */
    void rejectUnsupportedType(int line, const QString &type, QStringView rawText);

    /** Rejects a question with audio, video or an unsupported drawing. */
    void rejectUnsupportedMedia(int line, QStringView rawText);

    /** Rejects a question with a formula in MathML or in a word processor's markup. */
    void rejectUnsupportedFormula(int line, QStringView rawText);

    /** Records an error for a truncated file. */
    void reportTruncatedFile();

    /** Records a warning for non-question text, such as a title. @throws FileError past limits::QuestionCount. */
    void skipLine(int line, QStringView rawText);

    /** Stores the partial draft of a rejected row; see QuestionBank::findDraft(). */
    void addPartialDraft(int line, const DraftQuestion &draft) { m_drafts.insert(line, draft); }

    /** Records a warning. */
    void addWarning(int line, const char *code, const QString &message);

    /** Records a problem that concerns no single question. */
    void addProblem(const Problem &problem) { m_problems.append(problem); }

    /** Call once per question or row; reports progress every 512 calls. @throws FileError if cancelled. */
    void reportProgress(qint64 completed, qint64 total);

    /** Whether any question has been accepted or rejected. */
    bool hasStarted() const { return m_questionCount > 0; }

    /** The questions accepted so far. */
    const Questions &getQuestions() const { return m_questions; }

    /** Sets the explanation of the last accepted question, which must exist. */
    void setLastExplanation(const QString &explanation) { m_questions.last().setExplanation(explanation); }

    /** Sets the id of the last accepted question, which must exist. */
    void setLastId(const QUuid &id) { m_questions.last().setId(id); }

    /** The number of errors recorded so far. */
    qsizetype countErrors() const { return std::ranges::count_if(m_problems, &Problem::isError); }

    /** Builds a bank from the current state. */
    QuestionBank buildBank() const;

private:
    void countQuestion(int line);
    bool applyKeyOverride(int line, DraftQuestion &draft) const;
    bool validateAndAppend(int line, DraftQuestion draft, QStringView rawText);

    ReadOptions m_options;
    PictureDirectory m_pictureDirectory;
    Notes m_notes;
    bool m_usesShippedNotes = false;
    QHash<QString, qsizetype> m_noteUseCounts;
    Questions m_questions;
    QList<int> m_lines;
    QList<Problem> m_problems;
    DetectionResult m_detection;
    QMap<int, DraftQuestion> m_drafts;
    SourceMap m_sourceMap;
    QList<SourceLine> m_sourceLines;
    int m_questionCount = 0;
    int m_skippedCount = 0;
    qint64 m_progressCallCount = 0;
};

} // namespace duelo
