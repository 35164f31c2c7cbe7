#include "core/files/input_file.h"

#include "core/files/file_error.h"

#include <QFile>
#include <QFileInfo>

namespace duelo {

QByteArray InputFile::read(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw FileError("missing-file", tr("The file \"%1\" does not exist. Check its name and folder.").arg(path));
    if (info.isDir())
        throw FileError("unreadable-file", tr("\"%1\" is a folder. Choose a file in it.").arg(path));
    if (info.size() > limits::FileBytes)
        throw FileError::createTooLarge();

    constexpr qint64 ChunkSize = 64 * 1024;
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe or device reports size 0, so read until the end of the stream.
        bytes = file.read(info.size());
        for (QByteArray chunk; bytes.size() <= limits::FileBytes && !(chunk = file.read(ChunkSize)).isEmpty();)
            bytes += chunk;
    }
    if (file.error() != QFile::NoError) {
        const QString message =
            tr("The file \"%1\" cannot be read (%2). Check its permissions, and close it in other programs.");
        throw FileError("unreadable-file", message.arg(path, file.errorString()));
    }
    if (bytes.size() > limits::FileBytes)
        throw FileError::createTooLarge();
    return bytes;
}

} // namespace duelo
