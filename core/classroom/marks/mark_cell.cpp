#include "core/classroom/marks/mark_cell.h"

namespace duelo {

QString MarkCell::getStateName() const
{
    switch (m_state) {
    case State::Done:
        return tr("done");
    case State::Partial:
        return tr("partial");
    case State::Late:
        return tr("late");
    case State::Missing:
        return tr("missing");
    case State::Excused:
        return tr("excused");
    case State::Pending:
        return tr("not due");
    case State::Unassigned:
        return tr("other class");
    }
    std::unreachable();
}

std::optional<double> MarkCell::getMark() const
{
    if (m_overrideMark)
        return m_overrideMark;
    return m_isScoreCounted ? std::optional(getComputedMark()) : std::nullopt;
}

} // namespace duelo
