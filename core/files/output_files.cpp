#include "core/files/output_files.h"

#include "core/files/atomic_write.h"
#include "core/files/file_error.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace duelo {
namespace {

// Each file is written to a staging path, and then all are renamed in order. Renaming the first file commits the group:
// a staging file that remains after that is newer than its target.

/** Resolves a symbolic link, so that its target is replaced and the link is preserved. */
QString resolveLinkTarget(const QString &path)
{
    const QFileInfo info(path);
    return info.isSymLink() ? info.symLinkTarget() : path;
}

QString getStagingPath(const QString &path)
{
    return resolveLinkTarget(path) + ".saving";
}

std::error_code commitStagingFile(const QString &path)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(getStagingPath(path)).filesystemFilePath(),
                            QFileInfo(resolveLinkTarget(path)).filesystemFilePath(), error);
    return error;
}

} // namespace

bool OutputFiles::isDeviceName(const QString &stem)
{
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return stem.contains(device);
}

void OutputFiles::validateFileName(const QString &path)
{
    const QString stem = QFileInfo(path).baseName().trimmed();
    if (isDeviceName(stem) && QSysInfo::productType() == u"windows")
        throw Failure(tr("Windows keeps the name \"%1\" for a device. Give the file another name.").arg(stem));
}

void OutputFiles::replaceFile(const QString &path, const QByteArray &bytes)
{
    validateFileName(path);
    FileError::throwIfInterrupted();
    writeAtomically(path, bytes, path);
}

QString OutputFiles::recoverPath(const QString &path, const QString &firstPath)
{
    const QFileInfo staged(getStagingPath(path));
    if (!staged.isFile() || QFileInfo::exists(getStagingPath(firstPath)))
        return path;
    const bool isTargetNewer = QFileInfo::exists(path) && QFileInfo(path).lastModified() > staged.lastModified();
    if (isTargetNewer || !commitStagingFile(path))
        return path;
    return QFileInfo::exists(staged.filePath()) ? staged.filePath() : path;
}

void OutputFiles::add(const QString &path, const QByteArray &bytes)
{
    validateFileName(path);
    m_paths.insert(m_groupSize, path);
    m_contents.insert(m_groupSize, bytes);
    ++m_groupSize;
}

void OutputFiles::addAttachment(const QString &path, const QByteArray &bytes)
{
    m_paths.append(path);
    m_contents.append(bytes);
}

QStringList OutputFiles::findExistingPaths() const
{
    QStringList existingPaths = m_paths;
    existingPaths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return existingPaths;
}

void OutputFiles::write(Overwrite overwrite) const
{
    const QStringList existingPaths = findExistingPaths();
    if (overwrite == Overwrite::No && !existingPaths.isEmpty())
        throw OverwriteConflict(
            tr("\"%1\": %n files are already there.", nullptr, static_cast<int>(existingPaths.size()))
                .arg(existingPaths.join("\", \"")));
    for (const QString &path : existingPaths) {
        if (QFile file(path); !file.open(QIODevice::ReadWrite))
            throw createWriteError(path, file.errorString());
    }
    for (qsizetype i = m_groupSize; i < m_paths.size(); ++i) {
        QFileInfo(m_paths[i]).dir().mkpath(".");
        replaceFile(m_paths[i], m_contents[i]);
    }
    if (m_groupSize == 1)
        replaceFile(m_paths.first(), m_contents.first());
    else if (m_groupSize > 1)
        writeGroup();
}

void OutputFiles::writeGroup() const
{
    for (qsizetype i = 1; i < m_groupSize; ++i) {
        if (recoverPath(m_paths[i], m_paths.first()) != m_paths[i])
            throw createWriteError(m_paths[i], QString::fromLocal8Bit(commitStagingFile(m_paths[i]).message()));
    }
    try {
        for (qsizetype i = 0; i < m_groupSize; ++i) {
            writeAtomically(getStagingPath(m_paths[i]), m_contents[i], m_paths[i]);
            FileError::throwIfInterrupted();
        }
        if (const std::error_code error = commitStagingFile(m_paths.first()))
            throw createWriteError(m_paths.first(), QString::fromLocal8Bit(error.message()));
    } catch (const Failure &) {
        // In reverse order: without the first staging file, the others would appear committed.
        for (qsizetype i = m_groupSize - 1; i >= 0; --i)
            QFile::remove(getStagingPath(m_paths[i]));
        throw;
    }
    // The group is committed even if a rename fails here: recoverPath() finds the staging file.
    for (qsizetype i = 1; i < m_groupSize; ++i)
        std::ignore = commitStagingFile(m_paths[i]);
}

void OutputFiles::writeAtomically(const QString &path, const QByteArray &bytes, const QString &finalPath)
{
    if (const WriteResult result = writeFileAtomically(path, bytes, QFile::permissions(finalPath)); !result)
        throw createWriteError(finalPath, result.error());
}

Failure OutputFiles::createWriteError(const QString &path, const QString &cause)
{
    const QString message = tr(
        "The file \"%1\" cannot be written (%2). Free some disk space, close the file in other programs, or choose another folder.");
    return Failure(message.arg(path, cause));
}

} // namespace duelo
