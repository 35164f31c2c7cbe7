#pragma once

#include "core/model/question/question.h"

namespace duelo {

/** Supplies a match's questions in passes. None repeats until all have been asked. */
class Deck {
    Q_DECLARE_TR_FUNCTIONS(Deck)

public:
    /** With `inOrder`, the first pass is not shuffled; see Dealer. @throws InvalidValue if `questions` is empty. */
    Deck(Questions questions, bool inOrder);

    /**
     * The questions of `bank` on `topics` (all if empty) and in `language` (any if empty).
     * A question without a programming language passes every `language` filter.
     */
    static Questions filterQuestions(const Questions &bank, const QStringList &topics, const QString &language);

    /** A uniform sample of up to `count` questions of `bank`, distinct by content id and without letter prefixes. */
    static Questions sampleQuestions(const Questions &bank, int count, Random &random);

    /** The number of distinct questions in `bank`, capped at 100, which exceeds every selectable length. */
    static qsizetype countDistinct(const Questions &bank);

    /** The next question on `topic`, or on any if that is empty or used up in this pass, with shuffled alternatives. */
    Question drawQuestion(Random &random, const QString &topic);

    /** The question that drawQuestion() would return for `topic`; nullopt if a reshuffle is due. */
    std::optional<Question> peekQuestion(const QString &topic) const;

private:
    qsizetype findPileIndex(const QString &topic) const;

    Questions m_questions;
    QList<int> m_pile;
    int m_lastIndex = -1;
};

} // namespace duelo
