#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/live/live_report.h"
#include "ui/window/page.h"

namespace duelo {

/** The past live classes, latest first. */
class LiveHistoryScreen : public Page {
    Q_OBJECT

public:
    /** `reports` are in chronological order; `classes` gives the labels of their classes. */
    LiveHistoryScreen(QList<LiveReport> reports, const QList<SchoolClass> &classes);

signals:
    /** The report with `reportId` should be shown. */
    void reportRequested(const QUuid &reportId);
};

} // namespace duelo
