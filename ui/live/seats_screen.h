#pragma once

#include "core/live/live_view.h"
#include "ui/live/seat_dialogs.h"
#include "ui/window/page.h"

#include <functional>

namespace duelo {

class Cell;
class RowTable;

/** The participants of a live class. The teacher can release, rename or remove a seat, and disable joining. */
class SeatsScreen : public Page {
    Q_OBJECT

public:
    /** `playAction` changes `lesson`. `isConnected` returns whether a seat's browser is connected. */
    SeatsScreen(const LiveLesson &lesson, const QList<Student> &roster, SeatDialogs::ActionHandler playAction,
                std::function<bool(int seat)> isConnected);

    /** Lists the present seats of `view`, keeping the selection. */
    void setView(const LiveView &view);

private:
    QList<Cell> createRowCells(int seat) const;
    int getSelectedSeat() const;
    void updateButtons();

    SeatDialogs::ActionHandler m_playAction;
    SeatDialogs m_dialogs;
    std::function<bool(int)> m_isConnected;
    std::optional<LiveView> m_view;
    QList<int> m_seats;
    RowTable *m_table;
    Button *m_joinToggleButton;
    Button *m_membersButton;
    Button *m_releaseButton;
    Button *m_renameButton;
    Button *m_removeButton;
};

} // namespace duelo
