#pragma once

#include <QCoreApplication>
#include <QDateTime>

#include <functional>

namespace duelo {

/**
 * The optional PIN that keeps students out of the teacher's screens. It encrypts nothing.
 *
 * The hash is stored in lock.ini, so deleting that file removes the PIN and no other data. It holds no session state.
 */
class TeacherLock {
    Q_DECLARE_TR_FUNCTIONS(TeacherLock)

public:
    static constexpr int MinPinLength = 4;     ///< In characters, which need not be digits.
    static constexpr int LockoutThreshold = 3; ///< The number of failed attempts that starts the first lockout.

    /** Uses the PIN of `dataDirectory`. Does not access the disk. */
    explicit TeacherLock(QString dataDirectory);

    /** Whether there is a PIN. */
    bool isSet() const { return !getPinHash().isEmpty(); }

    /** The version, salt and hashes of the PIN and the recovery code, separated by dots; empty if there is no PIN. */
    QString getPinHash() const;

    /**
     * Sets or replaces the PIN of the data directory. @return the new recovery code, which is stored only as a hash.
     * @throws InvalidValue if `pin` is shorter than MinPinLength; Failure if it cannot be stored.
     */
    QString setPin(const QString &pin);

    /** Removes the PIN of the data directory. @throws Failure if the file cannot be deleted. */
    void removePin();

    /** Whether `input` is the PIN or the recovery code. True if no PIN is set; false while getLockoutSeconds() > 0. */
    bool verifyPin(const QString &input);

    /** The remaining lockout. It doubles with each failed attempt, up to 15 minutes, and persists across restarts. */
    int getLockoutSeconds() const;

    /** Instructions for a user who has lost both the PIN and the recovery code. */
    QString getResetInstructions() const;

    /** Replaces the system clock, for tests. */
    void setClock(const std::function<QDateTime()> &clock) { m_clock = clock; }

private:
    QString getPath() const { return m_dataDirectory + "/lock.ini"; }
    QString getAttemptsPath() const { return m_dataDirectory + "/lock-tries.ini"; }
    QString getAttemptsKey(const QString &name) const;

    QString m_dataDirectory;
    std::function<QDateTime()> m_clock = [] { return QDateTime::currentDateTime(); };
};

} // namespace duelo
