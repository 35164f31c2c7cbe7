#pragma once

#include "core/model/question/question.h"

#include <QSet>

namespace duelo {

/**
 * Selects and orders the questions of one match.
 *
 * Unseen questions precede seen ones, and easy ones precede hard ones. A question without a level counts as medium.
 */
class Dealer {
public:
    /** Shuffles `bank`. `seen` holds the Question::getId() of every question that the players have answered. */
    Dealer(Questions bank, QSet<QUuid> seen, Random &random);

    /** Up to `count` questions: the first `rampLength` by ascending level, the remainder by descending level. */
    Questions dealByLevel(int count, int rampLength) const;

    /** An easy first round on any topic, followed by groups of harder questions for several topics. */
    Questions dealRounds(int roundLength) const;

private:
    bool isSeen(const Question &question) const { return m_seen.contains(question.getId()); }
    qsizetype countUnseen(const Questions &questions) const;
    Questions takeQuestions(const Questions &candidates, int count, QSet<QUuid> &taken) const;
    Questions pairByLevel(const Questions &hand) const;
    void sortByLevels(Questions &questions, const QList<int> &levels) const;
    QList<Questions> takeTopicGroups(int roundLength, QSet<QUuid> &taken) const;

    Questions m_bank;
    QSet<QUuid> m_seen;
};

} // namespace duelo
