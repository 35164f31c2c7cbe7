#pragma once

#include "core/bank/bank_review.h"

namespace duelo {

/** A BankReview plus per-question and topic warnings, for the editor. May be constructed on any thread. */
class BankDiagnostics {
    Q_DECLARE_TR_FUNCTIONS(BankDiagnostics)

public:
    /** The line numbers of `bank` are the 1-based question numbers in the editor. */
    explicit BankDiagnostics(const QuestionBank &bank);

    /** The bank-level review, with the scores of the guessing strategies. */
    const BankReview &getReview() const { return m_review; }

    /** Bank-level problems first, then by question number. */
    const QList<Problem> &getProblems() const { return m_problems; }

private:
    BankReview m_review;
    QList<Problem> m_problems;
};

} // namespace duelo
