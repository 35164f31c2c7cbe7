#pragma once

#include "core/classroom/classes/school_class.h"
#include "ui/window/page.h"

namespace duelo {

class Cell;
class RowTable;

/** Every class, and after them a row for all the players, with a class or without. */
class ClassesScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    ClassesScreen();

    /** Replaces the list, and selects a class; by default the row that was selected. */
    void present(const QList<SchoolClass> &classes, int players, int unassigned, const QUuid &selected = {});

signals:
    /** A class list should be read. */
    void importRequested();

    /** The copied text should be read as a class list. */
    void pasteRequested();

    /** The students of a class should be listed; everyone, if there is none. */
    void openRequested(const std::optional<duelo::SchoolClass> &group);

    /** A class was made, renamed, archived or brought back. */
    void changed(const duelo::SchoolClass &group);

    /** The user has confirmed that a class should be erased. */
    void eraseConfirmed(const QUuid &classId);

private:
    std::optional<SchoolClass> current() const;
    static QList<Cell> cellsOf(const SchoolClass &group);
    void showButtons();
    void askName(const std::optional<SchoolClass> &former);
    void toggleArchived();
    void askToErase();

    QList<SchoolClass> m_classes;
    RowTable *m_table;
    Label *m_advice;
    Button *m_erase;
    Button *m_archive;
    Button *m_rename;
};

} // namespace duelo
