#pragma once

#include "core/model/random.h"

#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace duelo::test {

/**
 * While it lives, makes one of the system calls that modify files under a directory fail with ENOSPC.
 *
 * The functions after the class replace those of the C library for Qt and SQLite, so include this once per program.
 */
class FaultInjector {
public:
    /** Fails the call at `callIndex` and, if `isPersistent`, every later one. `seed` decides the short writes. */
    FaultInjector(const QString &directory, int callIndex, bool isPersistent, quint32 seed)
        : m_directory(QFile::encodeName(directory)), m_failingIndex(callIndex), m_isPersistent(isPersistent),
          m_random(seed)
    {
        getInstance() = this;
    }

    /** Lets every call through again. */
    ~FaultInjector() { getInstance() = nullptr; }

    Q_DISABLE_COPY_MOVE(FaultInjector)

    /** The kind of the first call that failed, such as "sync"; empty if there were too few calls. */
    const QString &getFailedCall() const { return m_failedCall; }

    /** Counts a call of `kind` on `path`. If it has to fail, sets errno and returns true. */
    static bool shouldFail(const char *kind, const QByteArray &path)
    {
        FaultInjector *self = getInstance();
        if (!self || !path.startsWith(self->m_directory))
            return false;
        const int index = self->m_callCount++;
        if (index < self->m_failingIndex || (index > self->m_failingIndex && !self->m_isPersistent))
            return false;
        if (self->m_failedCall.isEmpty())
            self->m_failedCall = kind;
        errno = ENOSPC;
        return true;
    }

    /** The same for the file that `descriptor` refers to. */
    static bool shouldFail(const char *kind, int descriptor)
    {
        return getInstance() &&
               shouldFail(kind,
                          QFile::encodeName(QFile::symLinkTarget("/proc/self/fd/" + QString::number(descriptor))));
    }

    /** How many of `size` bytes the next write accepts: all of them, or at random only some. */
    static size_t chooseWriteSize(size_t size)
    {
        FaultInjector *self = getInstance();
        const bool isShort =
            self && size > 1 && self->m_callCount == self->m_failingIndex && self->m_random.generateInt(0, 1);
        return isShort ? size / 2 : size;
    }

private:
    static FaultInjector *&getInstance()
    {
        static thread_local FaultInjector *instance = nullptr;
        return instance;
    }

    QByteArray m_directory;
    int m_failingIndex;
    bool m_isPersistent;
    Random m_random;
    int m_callCount = 0;
    QString m_failedCall;
};

// NOLINTBEGIN(misc-definitions-in-headers)
long interceptOpen(const char *path, int flags, mode_t mode) __asm__("open64");
long interceptWrite(int descriptor, const void *data, size_t size) __asm__("write");
long interceptPwrite(int descriptor, const void *data, size_t size, off_t offset) __asm__("pwrite64");
long interceptFsync(int descriptor) __asm__("fsync");
long interceptFdatasync(int descriptor) __asm__("fdatasync");
long interceptRename(const char *from, const char *to) __asm__("rename");
long interceptRenameat2(int fromDirectory, const char *from, int toDirectory, const char *to,
                        int flags) __asm__("renameat2");
long interceptLinkat(int fromDirectory, const char *from, int toDirectory, const char *to, int flags) __asm__("linkat");

long interceptOpen(const char *path, int flags, mode_t mode)
{
    const bool fails = (flags & O_ACCMODE) != O_RDONLY && FaultInjector::shouldFail("open", path);
    return fails ? -1 : syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

long interceptWrite(int descriptor, const void *data, size_t size)
{
    const bool fails = FaultInjector::shouldFail("write", descriptor);
    return fails ? -1 : syscall(SYS_write, descriptor, data, FaultInjector::chooseWriteSize(size));
}

long interceptPwrite(int descriptor, const void *data, size_t size, off_t offset)
{
    const bool fails = FaultInjector::shouldFail("write", descriptor);
    return fails ? -1 : syscall(SYS_pwrite64, descriptor, data, FaultInjector::chooseWriteSize(size), offset);
}

long interceptFsync(int descriptor)
{
    return FaultInjector::shouldFail("sync", descriptor) ? -1 : 0;
}

long interceptFdatasync(int descriptor)
{
    return interceptFsync(descriptor);
}

long interceptRename(const char *from, const char *to)
{
    return interceptRenameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

long interceptRenameat2(int fromDirectory, const char *from, int toDirectory, const char *to, int flags)
{
    const bool fails = FaultInjector::shouldFail("rename", to);
    return fails ? -1 : syscall(SYS_renameat2, fromDirectory, from, toDirectory, to, flags);
}

long interceptLinkat(int fromDirectory, const char *from, int toDirectory, const char *to, int flags)
{
    const bool fails = FaultInjector::shouldFail("rename", to);
    return fails ? -1 : syscall(SYS_linkat, fromDirectory, from, toDirectory, to, flags);
}
// NOLINTEND(misc-definitions-in-headers)

} // namespace duelo::test
