#pragma once

#include "core/formats/questions/exam/alternative_list.h"

namespace duelo {

/** The position of one question: its statement runs from getHead() to the start of its list. */
class QuestionSpan {
public:
    /** `head` is the index of the question's first token. */
    QuestionSpan(int head, AlternativeList list) : m_list(std::move(list)), m_head(head) {}

    /** The index of the first token. */
    int getHead() const { return m_head; }

    /** The alternatives; empty for a true-or-false question that has only an answer line. */
    const AlternativeList &getList() const { return m_list; }

private:
    AlternativeList m_list;
    int m_head;
};

/**
 * Finds the start of the question of each AlternativeList. A list without a statement of its own is either part of
 * the next list's statement or feedback on the previous question, and gets no span.
 */
class QuestionLocator {
public:
    /** Locates the questions of `source`, which must outlive the object. */
    explicit QuestionLocator(const ExamSource &source);

    /** The questions, in order. */
    const QList<QuestionSpan> &getSpans() const { return m_spans; }

private:
    void locateQuestion(int begin, const AlternativeList &list, int nextListBegin);
    int findNumberedHead(int begin, const AlternativeList &list, int nextListBegin) const;
    int findUnnumberedHead(int begin, const AlternativeList &list, int nextListBegin) const;
    int skipParagraph(int index, int end) const;
    int skipTitle(int begin, int end) const;
    bool isStatementHeading(int index, const AlternativeList &list, int nextListBegin) const;
    bool startsOwnQuestion(int head, const AlternativeList &list) const;
    bool containsToken(int begin, int end, const std::function<bool(const ExamToken &)> &predicate) const;
    const ExamToken &getPreviousHead() const { return m_source[m_spans.isEmpty() ? -1 : m_spans.last().getHead()]; }

    const ExamSource &m_source;
    QList<QuestionSpan> m_spans;
    bool m_hasAnswer = false; // These three describe the tokens after the last span.
    bool m_hasExplanation = false;
    bool m_isInKeyList = false;
};

} // namespace duelo
