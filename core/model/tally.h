#pragma once

#include <QCoreApplication>

namespace duelo {

/** A count of answers, and of the correct ones among them. */
class Tally {
    Q_DECLARE_TR_FUNCTIONS(Tally)

public:
    /** Initializes both counts to 0. */
    Tally() = default;

    /** Initializes both counts. */
    Tally(int correctCount, int totalCount) : m_correctCount(correctCount), m_totalCount(totalCount) {}

    /** Returns the tally of a single answer. */
    static Tally fromAnswer(bool correct) { return {correct ? 1 : 0, 1}; }

    /** Counts one answer. */
    void addAnswer(bool correct) { *this += fromAnswer(correct); }

    /** Adds both counts of `other`. */
    Tally &operator+=(const Tally &other)
    {
        m_correctCount += other.m_correctCount;
        m_totalCount += other.m_totalCount;
        return *this;
    }

    /** Returns the number of correct answers. */
    int getCorrectCount() const { return m_correctCount; }

    /** Returns the number of answers. */
    int getTotalCount() const { return m_totalCount; }

    /** Returns correct / total, in [0, 1]; 0 if there are no answers. */
    double getCorrectRatio() const { return m_totalCount > 0 ? static_cast<double>(m_correctCount) / m_totalCount : 0; }

    /** Returns getCorrectRatio() as a rounded percentage. */
    int getPercent() const { return m_totalCount > 0 ? qRound(100.0 * m_correctCount / m_totalCount) : 0; }

    /** Returns translated text such as "3 of 4 right". */
    QString toString() const { return tr("%1 of %2 right").arg(m_correctCount).arg(m_totalCount); }

    /** Returns text such as "75%"; an en dash if there are no answers, to distinguish that case from 0%. */
    QString formatPercent() const
    {
        return m_totalCount > 0 ? QString::number(getPercent()) + '%' : QString(QChar(0x2013));
    }

    /** Compares both counts. */
    bool operator==(const Tally &other) const = default;

private:
    int m_correctCount = 0;
    int m_totalCount = 0;
};

} // namespace duelo
