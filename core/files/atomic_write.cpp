#include "core/files/atomic_write.h"

#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace duelo {
namespace {

/** A network file system may report a full disk only here. EINVAL means that the file system has no sync operation. */
bool syncToDisk(int descriptor)
{
#ifdef Q_OS_WIN
    return _commit(descriptor) == 0;
#else
    return fsync(descriptor) == 0 || errno == EINVAL;
#endif
}

} // namespace

WriteResult writeFileAtomically(const QString &path, const QByteArray &bytes, QFile::Permissions permissions)
{
    // QSaveFile::commit() ignores the errors of its own flush and sync, so nothing is left for those to do.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return std::unexpected(file.errorString());
    if (permissions)
        file.setPermissions(permissions);
    // A short write sets no error; the write after it does.
    for (qint64 offset = 0; offset < bytes.size();) {
        const qint64 writtenCount = file.write(bytes.constData() + offset, bytes.size() - offset);
        if (writtenCount <= 0)
            return std::unexpected(file.errorString());
        offset += writtenCount;
    }
    if (syncToDisk(file.handle()) && file.commit())
        return {};
    // QSaveFile records no error for the sync, nor for every failure of its rename.
    const std::error_code systemError(errno, std::generic_category());
    return std::unexpected(file.error() == QFile::RenameError ? file.errorString()
                                                              : QString::fromLocal8Bit(systemError.message()));
}

} // namespace duelo
