#pragma once

#include "core/classroom/tournament/tournament.h"
#include "ui/window/page.h"

namespace duelo {

class Cell;
class RowTable;

/** Every tournament, finished or not, the newest first. */
class TournamentListScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    TournamentListScreen();

    /** Replaces the list. */
    void present(const QList<Tournament> &tournaments);

signals:
    /** A tournament should be created. */
    void newRequested();

    /** A tournament's bracket should be shown. */
    void openRequested(const QUuid &id);

    /** The user has confirmed that a tournament should be deleted. */
    void removeConfirmed(const QUuid &id);

private:
    static QList<Cell> cellsOf(const Tournament &tournament);

    QList<Tournament> m_tournaments;
    RowTable *m_table;
    QWidget *m_empty;
    Button *m_remove;
    Button *m_new;
    Button *m_open;
};

} // namespace duelo
