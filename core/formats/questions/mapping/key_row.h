#pragma once

#include "core/bank/question_bank.h"

#include <expected>

namespace duelo {

/** Keys that the user types as a row of letters: "BDAC", "b, d, a+c, ?" or "1-B 2-D". */
class KeyRow {
    Q_DECLARE_TR_FUNCTIONS(KeyRow)

public:
    /** The indexes of the correct alternatives, by the question's first line. */
    using Keys = QMap<int, QList<int>>;

    /** `bank` was read with ReadOptions::keepsSource(), and must outlive this object. */
    explicit KeyRow(const QuestionBank &bank);

    /** The number of rejected questions that have alternatives but no key. */
    qsizetype countMissingKeys() const { return m_keylessLines.size(); }

    /**
     * Assigns the keys in `text` to the questions without one, or to all questions, whichever count matches; a single
     * key goes to the question on `selectedLine`. Any other count is an error, since one omitted letter would shift
     * every later key. "?" skips a question.
     */
    std::expected<Keys, QString> parse(const QString &text, int selectedLine) const;

private:
    QList<Alternative> getAlternatives(int line) const;

    const QuestionBank &m_bank;
    QList<int> m_keylessLines;
    QMap<int, qsizetype> m_questionIndexes; // By line; -1 for a rejected question.
};

} // namespace duelo
