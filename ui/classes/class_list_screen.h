#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/formats/class_lists/class_list.h"
#include "ui/window/page.h"

namespace duelo {

class Cell;
class ClassFields;
class RowTable;

/** The preview of a class list, where rows can be left out and nicknames changed before anything is stored. */
class ClassListScreen : public Page {
    Q_OBJECT

public:
    /** The file's name goes into the title, and is proposed as the class's. */
    ClassListScreen(const QString &fileName, ClassList list);

signals:
    /** The list should be stored, in the class of this name and term. */
    void accepted(const duelo::ClassList &list, const duelo::SchoolClass &group);

private:
    static QList<Cell> cellsOf(const ClassEntry &entry);
    void refresh();
    void rename();

    ClassList m_list;
    ClassFields *m_fields;
    RowTable *m_table;
    Label *m_problems;
    Button *m_rename;
    Button *m_import;
};

} // namespace duelo
