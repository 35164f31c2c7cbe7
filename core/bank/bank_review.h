#pragma once

#include "core/bank/question_bank.h"

namespace duelo {

/** Bank-level checks: size, duplicates, and guessing strategies that score above chance. */
class BankReview {
    Q_DECLARE_TR_FUNCTIONS(BankReview)

public:
    static constexpr int MinRecommendedSize = 20; ///< With fewer distinct questions, a match soon repeats them.

    /** Analyzes `bank` in linear time. */
    explicit BankReview(QuestionBank bank);

    /** The expected score, 0 to 1, of always picking the longest alternative, with ties broken at random. */
    double getLongestScore() const { return m_longestScore; }

    /** Like getLongestScore(), for the shortest alternative. */
    double getShortestScore() const { return m_shortestScore; }

    /** The score, 0 to 1, of always picking getBestIndex(). */
    double getSameIndexScore() const { return m_sameIndexScore; }

    /** The alternative index that is correct most often. */
    int getBestIndex() const { return m_bestIndex; }

    /** Whether getBestIndex() scores significantly above chance. */
    bool hasPositionBias() const { return isAboveChance(m_sameIndexScore); }

    /** Warnings for a small bank, each duplicate, and each strategy that scores significantly above chance. */
    QList<Problem> getProblems(Numbering numbering = Numbering::Lines) const;

private:
    Problem createDuplicateWarning(int index, int first, Numbering numbering) const;
    void findDuplicates();
    void scoreStrategies();
    bool isAboveChance(double score) const;

    QuestionBank m_bank;
    QList<std::pair<int, int>> m_duplicates; // The index of each duplicate, and of its first occurrence.
    double m_longestScore = 0;
    double m_shortestScore = 0;
    double m_sameIndexScore = 0;
    double m_chanceScore = 0;
    qsizetype m_scoredCount = 0;
    int m_bestIndex = 0;
};

} // namespace duelo
