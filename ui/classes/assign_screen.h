#pragma once

#include "core/classroom/classes/student.h"
#include "ui/window/page.h"

namespace duelo {

/** Where players who are registered already are ticked, to be put in a class all at once. */
class AssignScreen : public Page {
    Q_OBJECT

public:
    /** It lists those who are in no class or, if asked, all who are not in this one. */
    AssignScreen(const QString &className, const QList<Student> &unassigned, const QList<Student> &outsiders);

signals:
    /** These should join the class. */
    void submitted(const QList<QUuid> &playerIds);
};

} // namespace duelo
