#pragma once

#include "core/formats/questions/exam/exam_question.h"

namespace duelo {

/**
 * Parses a free-form exam from Markdown, plain text or converted Word text. QuestionLocator finds the questions that
 * have alternatives; this class distributes the tokens between them to keys, explanations, topics, shared texts and
 * questions without alternatives. Any other token stays unused.
 */
class ExamReader {
    Q_DISABLE_COPY_MOVE(ExamReader) // The questions point to m_source.

public:
    /** Parses `text`, which must outlive the reader. @throws FileError if it exceeds a limit, or on cancellation. */
    explicit ExamReader(QStringView text, const ReadOptions &options = {});

    /** Declared because copying is disabled. */
    ~ExamReader() = default;

    /** The number of questions with at least two alternatives. */
    qsizetype countChoiceQuestions() const;

    /** Whether the text has non-Aiken markup: numbers, headings or check marks in most questions, or a fence. */
    bool hasExamMarkup() const;

    /** Passes each question and the role of each line to `builder`. */
    void addTo(BankBuilder &builder) const;

private:
    enum class State { Outside, Statement, Trailer, SharedText };

    /** The tokens from `begin` to `end`, which belong to `questionCount` questions, from `firstNumber` if it is not -1.
     */
    struct SharedText {
        int begin = 0;
        int end = 0;
        int firstNumber = -1;
        int questionCount = 0;
    };

    void readGap(int begin, int end);
    int readGapToken(int index, int end);
    bool readKeyRow(int index);
    bool precedesAnswer(int index, int end) const;
    bool startsKeyList(int index) const;
    int readKeyList(int begin, int end);
    bool startsQuestionWithoutList(int index, int nextHead) const;
    bool parseSharedTextReference(int index);
    void startQuestion(int head);
    void completeTrueFalseQuestions(QStringView text);

    ExamSource m_source;
    QList<ExamQuestion> m_questions;
    QList<std::pair<int, LineRole>> m_sharedRoles; // The tokens that belong to no single question.
    SharedText m_sharedText;
    State m_state = State::Outside;
    int m_topicIndex = -1;
    int m_lastItemIndex = -1;           // The last number that started no question.
    qsizetype m_firstUnlistedIndex = 0; // The first question after the last key list.
};

} // namespace duelo
