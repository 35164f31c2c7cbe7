#pragma once

#include "core/bank/question_bank.h"

namespace duelo {

/**
 * An in-memory bank being edited: its questions, a search index, and the source lines that did not parse.
 *
 * Each edit has an inverse, on which EditSession builds undo. BankDocumentFile opens and saves it.
 */
class BankDocument {
public:
    /** Creates an empty document. */
    BankDocument() = default;

    /** Copies the questions and the unparsed lines of `bank`. */
    explicit BankDocument(const QuestionBank &bank);

    /** The bank as it was read, with its problems and detection result. */
    const QuestionBank &getSourceBank() const { return m_sourceBank; }

    /** The current questions. */
    const Questions &getQuestions() const { return m_questions; }

    /** The current questions as a bank, each with `index + 1` as its line number. */
    QuestionBank toBank() const { return QuestionBank(m_questions); }

    /** Inserts `question` before `index`, which may equal the question count. */
    void insert(qsizetype index, const Question &question);

    /** The `candidates` that are not duplicates, with their pictures renamed by digest so that no name collides. */
    Questions filterNewQuestions(const Questions &candidates) const;

    /** Replaces question `index`, preserving its id unless a duplicate of it has the same id. */
    void replace(qsizetype index, Question question);

    /** Overwrites question `index`, including its id. This is the inverse of replace(). */
    void restore(qsizetype index, const Question &question);

    /** Removes and returns question `index`. */
    Question remove(qsizetype index);

    /** The indexes of the questions that contain all `words`, ignoring case and accents, and have `topic` if given. */
    QList<int> find(const QString &words, const std::optional<QString> &topic = {}) const;

    /** The source text that produced no question, as problems with Problem::getSkippedText(). */
    QList<Problem> getUnparsedLines() const;

    /** The number of questions that precede entry `index` of getUnparsedLines(). */
    qsizetype countQuestionsBefore(qsizetype index) const { return m_unparsedLines[index].questionsBefore; }

    /** Removes entry `index` of getUnparsedLines(). */
    void discardUnparsedLine(qsizetype index) { m_unparsedLines.removeAt(index); }

    /** Removes all unparsed lines. */
    void clearUnparsedLines() { m_unparsedLines.clear(); }

private:
    struct UnparsedLine {
        Problem problem;
        qsizetype questionsBefore;
    };

    QuestionBank m_sourceBank;
    Questions m_questions;
    QStringList m_searchTexts;
    QList<UnparsedLine> m_unparsedLines;
};

} // namespace duelo
