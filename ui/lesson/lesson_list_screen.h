#pragma once

#include "core/classroom/classes/school_class.h"
#include "core/classroom/lessons/lesson.h"
#include "ui/window/page.h"

namespace duelo {

class RowTable;

/** The teacher's lessons, the latest first, with a menu of actions on the selected one. */
class LessonListScreen : public Page {
    Q_OBJECT

public:
    /** What the teacher can do with a lesson. */
    enum class Command { Edit, Duplicate, Reissue, PrintCodes, IssueCorrection, Remove };

    /** Starts empty. */
    LessonListScreen();

    /** Replaces the rows. `lessons` are in order of issue, and `submissionCounts` is by lesson id. */
    void setLessons(const QList<Lesson> &lessons, const QList<SchoolClass> &classes,
                    const QHash<QUuid, int> &submissionCounts);

signals:
    /** The teacher wants a new lesson. */
    void createRequested();

    /** The teacher chose `command` for `lesson`, and confirmed it if it cannot be undone. */
    void commandChosen(duelo::LessonListScreen::Command command, const duelo::Lesson &lesson);

private:
    void showMenu();
    void confirmCommand(Command command, const Lesson &lesson);

    QList<Lesson> m_lessons;
    RowTable *m_table;
    QWidget *m_emptyState;
    Button *m_menuButton = nullptr;
};

} // namespace duelo
