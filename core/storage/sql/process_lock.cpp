#include "core/storage/sql/process_lock.h"

#include <QFile>

namespace duelo {

ProcessLock::ProcessLock(const QString &path, int timeoutMs) : m_file(path)
{
    // A process that dies while making a lock leaves it empty, and then only its age marks it as stale. Age never
    // breaks a live lock, since the system guards the file for as long as its process lives.
    m_file.setStaleLockTime(1);
    // QLockFile removes a stale lock under a second one, which it would respect for half a minute if left empty.
    QLockFile(path + ".rmlock").removeStaleLockFile();
    if (m_file.tryLock(timeoutMs))
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace duelo
