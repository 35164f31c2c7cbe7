#pragma once

#include "core/files/output_files.h"
#include "core/formats/questions/format_list.h"

namespace duelo {

/** Serializes a bank in memory, and parses the result to detect what the format loses before any file is written. */
class BankWriter {
    Q_DECLARE_TR_FUNCTIONS(BankWriter)

public:
    /** Renders a diagram block to PNG bytes; an empty result means no picture. */
    using DiagramPainter = std::function<QByteArray(const Block &)>;

    /**
     * Serializes `bank`. If `format` embeds pictures, `painter` renders the diagrams; without it they are written as
     * listings. @throws FileError if the thread is interrupted.
     */
    BankWriter(const QuestionBank &bank, const WritableFormat &format, const DiagramPainter &painter = {});

    /** The writable format whose extension or id is the suffix of `path`, or null. ".gift.txt" selects GIFT. */
    static const WritableFormat *findFormat(const QString &path);

    /** Whether parsing `text` as `format` yields exactly `questions`, ignoring notes. */
    static bool isRoundTripExact(const QString &text, const Questions &questions, const QuestionFormat &format);

    /** An error per omitted question and a warning per change or loss, with the source bank's line numbers. */
    const QList<Problem> &getProblems() const { return m_problems; }

    /** The questions that getText() contains. */
    const Questions &getQuestions() const { return m_questions; }

    /** The serialized bank. */
    const QString &getText() const { return m_text; }

    /**
     * The files for a bank at `path`: the bank, its notes file if it needs or already has one, and the missing
     * pictures. @throws FileError if a file would exceed limits::FileBytes.
     */
    OutputFiles createOutputFiles(const QString &path) const;

private:
    void prepareQuestion(Question question, int line, const DiagramPainter &painter);
    Questions filterWritableQuestions();
    void reportLostNotes(const Questions &read);

    const WritableFormat *m_format;
    Questions m_questions;
    QList<int> m_lines; // The source line of each prepared question.
    QString m_text;
    QList<Problem> m_problems;
};

} // namespace duelo
