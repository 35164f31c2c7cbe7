#pragma once

#include "core/storage/lock/teacher_lock.h"
#include <QPointer>
#include <functional>

namespace duelo {

class Navigator;

/** Authorizes the teacher's actions. If a PIN is set, it asks for it each time, except while the teacher's screen is
 * open. */
class PinGuard {
public:
    /** Uses the PIN of `dataDirectory`. */
    PinGuard(Navigator &navigator, const QString &dataDirectory) : m_navigator(navigator), m_lock(dataDirectory) {}

    /** The PIN storage. */
    const TeacherLock &getLock() const { return m_lock; }

    /** Whether runAuthorized() would ask for the PIN. */
    bool requiresPin() const { return !hasSession() && m_lock.isSet(); }

    /** Whether the teacher's screen is in the navigation stack. */
    bool hasSession() const { return !m_sessionOwner.isNull(); }

    /** Calls `onReady` at once, or after the right PIN. It is not called if the user cancels. */
    void runAuthorized(const std::function<void()> &onReady) const;

    /** A callback that runs `step` through runAuthorized(), for a button or a menu item. */
    std::function<void()> makeGuarded(const std::function<void()> &step) const
    {
        return [this, step] { runAuthorized(step); };
    }

    /** Skips the PIN for as long as `screen` exists. */
    void startSession(QObject *screen) { m_sessionOwner = screen; }

private:
    Navigator &m_navigator;
    TeacherLock m_lock;
    QPointer<QObject> m_sessionOwner;
};

} // namespace duelo
