#pragma once

#include "core/match/question_view.h"

namespace duelo {

/** A question as a lesson's file holds it: whole, or only its QuestionView if the key must stay secret. */
class HandoutQuestion {
public:
    /** A question with its key and its explanation. */
    explicit HandoutQuestion(const Question &question);

    /** A question without its key. */
    HandoutQuestion(const QUuid &id, QuestionView view, bool isOrderPreserved);

    /**
     * A copy of `question` that does not depend on its key: the alternatives are sorted by text, unless their order is
     * preserved, and the pictures are named by their digests.
     */
    static HandoutQuestion createWithoutKey(const Question &question);

    /** The index in `question` of each alternative of createWithoutKey(), for QuestionKind::reorder(). */
    static QList<int> getKeylessOrder(const Question &question);

    /** The id of the teacher's Question. */
    QUuid getId() const { return m_id; }

    /** Identifies this version of the question, with this order of alternatives. */
    QUuid getFingerprint() const { return m_fingerprint; }

    /** What the student sees before answering. */
    const QuestionView &getView() const { return m_view; }

    /** As Question::isOrderPreserved(). */
    bool isOrderPreserved() const { return m_isOrderPreserved; }

    /** The whole question; nullopt if the file has no key. */
    const std::optional<Question> &getKeyed() const { return m_keyed; }

private:
    QUuid m_id;
    QUuid m_fingerprint;
    QuestionView m_view;
    bool m_isOrderPreserved;
    std::optional<Question> m_keyed;
};

} // namespace duelo
