#pragma once

#include "core/classroom/marks/gradebook.h"
#include "core/live/live_report.h"

#include <map>

namespace duelo {

class Results;

/** Holds the live classes and the teacher's decisions, and combines them with the lessons of some Results. */
class GradebookBuilder {
    Q_DECLARE_TR_FUNCTIONS(GradebookBuilder)

public:
    /** Adds `report` unless its id is present. */
    void addLiveReport(const LiveReport &report);

    /** Replaces the default weight of a column. */
    void setWeight(const QUuid &columnId, double weight) { m_weights.insert(columnId, weight); }

    /** Voids a question in one column. */
    void addVoidedQuestion(const QUuid &columnId, const QUuid &questionId) { m_voidedIds.insert(columnId, questionId); }

    /** `playerId` may be any id of the student. */
    void setAdjustment(const QUuid &columnId, const QUuid &playerId, const MarkAdjustment &adjustment)
    {
        m_adjustments[columnId][playerId] = adjustment;
    }

    /** Whether there is a weight, a voided question or an adjustment. */
    bool hasDecisions() const { return !m_weights.isEmpty() || !m_voidedIds.isEmpty() || !m_adjustments.empty(); }

    /** The gradebook of `classId`, or of every class if it is null. `now` decides which columns are due. */
    Gradebook build(const Results &results, const QUuid &classId, const QDateTime &now) const;

private:
    QList<LiveReport> m_liveReports;
    QHash<QUuid, double> m_weights;
    QMultiHash<QUuid, QUuid> m_voidedIds;
    std::map<QUuid, std::map<QUuid, MarkAdjustment>> m_adjustments;
};

} // namespace duelo
