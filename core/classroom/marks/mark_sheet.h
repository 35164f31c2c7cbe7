#pragma once

#include "core/classroom/marks/mark_table.h"
#include "core/classroom/reports/period.h"
#include "core/classroom/results/results.h"
#include "core/model/tally.h"

namespace duelo {

/** Marks from matches, votes and practice, for a class that has no lessons to put in a Gradebook. Wins do not count. */
class MarkSheet {
    Q_DECLARE_TR_FUNCTIONS(MarkSheet)

public:
    /** The formula of the mark. */
    enum class Basis {
        Participation, ///< Days present, out of those expected.
        Accuracy,      ///< Right answers, out of those given.
        Mix,           ///< Half of each, both reduced for a student with very few answers.
    };

    /** Counts the answers within `period`. The initial basis is Basis::Mix. */
    explicit MarkSheet(const Results &results, const Period &period = Period());

    /** The translated name of `basis`. */
    static QString getBasisName(Basis basis);

    /** Chooses the formula. */
    void setBasis(Basis basis) { m_basis = basis; }

    /** The days needed for full participation. Defaults to the class days, or the median days present if higher. */
    int getExpectedDays() const { return m_expectedDays; }

    /** `days` below 1 is stored as 1. */
    void setExpectedDays(int days) { m_expectedDays = std::max(1, days); }

    /** The translated description of the formula. */
    QString getFormulaText() const;

    /** One row per student, by name, with days present, answers and right answers as details. */
    MarkTable toTable() const;

private:
    struct Line {
        Student student;
        QSet<QDate> days;
        Tally answers;
    };

    int countClassDays() const;
    int getExpectedAnswerCount() const { return std::max(m_minAnswerCount, m_expectedDays); }
    double computeMark(const Line &line) const;

    QList<Line> m_lines;
    Basis m_basis = Basis::Mix;
    int m_expectedDays = 1;
    int m_minAnswerCount = 1;
};

} // namespace duelo
