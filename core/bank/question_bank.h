#pragma once

#include "core/bank/detection_result.h"
#include "core/bank/draft_question.h"
#include "core/bank/source_line.h"

#include <QMap>

namespace duelo {

/** The result of reading a file: its valid questions and its problems. Implicitly shared, so cheap to copy. */
class QuestionBank {
public:
    /** Creates an empty bank. */
    QuestionBank() = default;

    /** `lines` is empty or has one line number per question. `problems` are sorted by line. */
    explicit QuestionBank(Questions questions, QList<int> lines = {}, const QList<Problem> &problems = {},
                          DetectionResult guesses = {});

    /** In file order. */
    const Questions &getQuestions() const { return m_questions; }

    /** Sorted by line, so file-level problems come first. A bank read without questions has at least one error. */
    const QList<Problem> &getProblems() const { return m_problems; }

    /** Adds `problems`, each after the existing ones on its line. */
    void addProblems(const QList<Problem> &problems);

    /** The line or row on which question `index` starts; `index + 1` if the bank has no line numbers. */
    int getLineNumber(qsizetype index) const { return m_lines.value(index, static_cast<int>(index) + 1); }

    /** The distinct non-empty topics, in alphabetical order. */
    QStringList getTopics() const;

    /** The number of problems that are errors. */
    int countErrors() const;

    /** The number of problems that are warnings. */
    int countWarnings() const { return static_cast<int>(m_problems.size()) - countErrors(); }

    /** The format, encoding, key base and columns that the file was read with. */
    const DetectionResult &getDetection() const { return m_detection; }

    /** The partial draft, without a key, of the rejected question on `line`, for completion in the editor. */
    std::optional<DraftQuestion> findDraft(int line) const
    {
        return m_drafts.contains(line) ? std::optional(m_drafts.value(line)) : std::nullopt;
    }

    /** Sets the partial drafts, keyed by line number. */
    void setDrafts(const QMap<int, DraftQuestion> &drafts) { m_drafts = drafts; }

    /** The lines or rows of the file, in order; empty unless it was read with ReadOptions::keepsSource(). */
    const QList<SourceLine> &getSourceLines() const { return m_sourceLines; }

    /** Sets getSourceLines(). */
    void setSourceLines(const QList<SourceLine> &lines) { m_sourceLines = lines; }

private:
    Questions m_questions;
    QList<int> m_lines;
    QList<Problem> m_problems;
    DetectionResult m_detection;
    QMap<int, DraftQuestion> m_drafts;
    QList<SourceLine> m_sourceLines;
};

} // namespace duelo
