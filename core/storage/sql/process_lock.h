#pragma once

#include <QLockFile>

namespace duelo {

/** An inter-process lock file, held until this object is destroyed or its process exits. */
class ProcessLock {
public:
    /** Tries to acquire the lock at `path`, waiting up to `timeoutMs`. */
    explicit ProcessLock(const QString &path, int timeoutMs = 0);

    /** Whether it was acquired. If isHeldElsewhere() is false too, the lock file could not be created. */
    bool isHeld() const { return m_file.isLocked(); }

    /** Whether another process holds it. */
    bool isHeldElsewhere() const { return !isHeld() && m_file.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_file;
};

} // namespace duelo
