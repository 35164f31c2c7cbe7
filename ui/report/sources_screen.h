#pragma once

#include "core/storage/results/answer_key_repository.h"
#include "core/storage/results/source_repository.h"
#include "ui/window/page.h"

namespace duelo {

class RowTable;

/** The results that came from other computers: where more are added, and where any can be taken out again. */
class SourcesScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty, and without the buttons that add results. */
    SourcesScreen();

    /** Replaces the list, and tells of the keys that differ from the teacher's. */
    void present(const QList<ResultSource> &sources, const QList<KeyConflict> &conflicts);

signals:

    /** All the results on this computer should be written to a file. */
    void exportRequested();

    /** The user has confirmed that a source should be taken out. */
    void removeConfirmed(qint64 key);

    /** The teacher has seen the conflicts. */
    void conflictsDismissed();

private:
    void askToRemove();
    void showConflicts();

    QList<ResultSource> m_sources;
    QList<KeyConflict> m_conflicts;
    Button *m_warning;
    RowTable *m_table;
    QWidget *m_empty;
    Button *m_remove;
};

} // namespace duelo
