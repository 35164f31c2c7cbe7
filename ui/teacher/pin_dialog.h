#pragma once

#include "core/storage/lock/teacher_lock.h"
#include "ui/window/dialog.h"

namespace duelo {

class Field;

/** Asks for the PIN, and stays until it gets the right one or the user gives up. */
class PinDialog : public Dialog {
    Q_OBJECT

public:
    /** Goes on once the lock is opened; at once, if it has no PIN. */
    static void ask(QWidget *owner, const TeacherLock &lock, const Reply &then);

private:
    PinDialog(QWidget *owner, TeacherLock lock, const Reply &then);
    bool tryPin();

    TeacherLock m_lock;
    Field *m_pin;
};

/** Sets, changes or removes the PIN of a lock that is open, and shows its recovery code. */
class NewPinDialog : public Dialog {
    Q_OBJECT

public:
    /** The owner also gets the dialog with the code. It replies when the PIN was set or removed. */
    NewPinDialog(QWidget *owner, TeacherLock lock, Reply changed);

private:
    void setPin();
    void removePin();
    void showCode(const QString &code);

    QWidget *m_owner;
    Reply m_changed;
    TeacherLock m_lock;
    Field *m_pin;
    Field *m_again;
};

} // namespace duelo
