#pragma once

#include "core/classroom/marks/mark_adjustment.h"
#include "core/model/tally.h"

namespace duelo {

/** The computed result of one student in one MarkColumn. */
class MarkCell {
    Q_DECLARE_TR_FUNCTIONS(MarkCell)

public:
    /** The state of the work, which an override does not change. */
    enum class State {
        Done,       ///< Every question was answered, or the paper test was handed in.
        Partial,    ///< Some questions are blank.
        Late,       ///< Handed in after the deadline, complete or not.
        Missing,    ///< The column is due, and there is no work.
        Excused,    ///< The teacher excused the student.
        Pending,    ///< The column is not due, and there is no work.
        Unassigned, ///< The column is of another class.
    };

    /** `score` counts the questions that earn credit, out of those not voided. */
    MarkCell(State state, Tally score, bool isScoreCounted, std::optional<double> overrideMark)
        : m_state(state), m_score(score), m_isScoreCounted(isScoreCounted), m_overrideMark(overrideMark)
    {
    }

    /** The state of the work. */
    State getState() const { return m_state; }

    /** The translated name of getState(). */
    QString getStateName() const;

    /** The questions that earn credit, out of those not voided. */
    Tally getScore() const { return m_score; }

    /** The mark that getScore() earns, unrounded, whether or not it counts. */
    double getComputedMark() const { return MarkAdjustment::MaxMark * m_score.getCorrectRatio(); }

    /** Whether the teacher replaced the mark. */
    bool isOverridden() const { return m_overrideMark.has_value(); }

    /** The unrounded mark that enters the mean; nullopt if the cell is left out of it. */
    std::optional<double> getMark() const;

private:
    State m_state;
    Tally m_score;
    bool m_isScoreCounted;
    std::optional<double> m_overrideMark;
};

} // namespace duelo
