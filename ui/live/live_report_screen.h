#pragma once

#include "core/live/live_report.h"
#include "ui/live/seat_dialogs.h"
#include "ui/window/page.h"

namespace duelo {

class Cell;
class RowTable;

/** The first votes of one live class, by participant and by question. The teacher can correct whose they are. */
class LiveReportScreen : public Page {
    Q_OBJECT

public:
    /** `lesson` must exist for as long as the screen is shown; `playAction` changes it. */
    LiveReportScreen(const LiveLesson &lesson, const QList<Student> &roster,
                     const SeatDialogs::ActionHandler &playAction);

private:
    void updateTables();
    void updateButtons();
    QList<Cell> createSeatCells(const LiveReport &report, const LiveReportRow &row) const;
    int getSelectedSeat() const { return m_seats.value(getSelectedRow(), LiveAction::NoSeat); }
    int getSelectedRow() const;

    const LiveLesson &m_lesson;
    SeatDialogs m_dialogs;
    QList<int> m_seats;
    RowTable *m_seatTable;
    RowTable *m_questionTable;
    Button *m_discardButton;
    Button *m_membersButton;
    Button *m_linkButton;
};

} // namespace duelo
