#include "core/formats/questions/parsing/picture_directory.h"

#include "core/bank/picture_marks.h"
#include "core/files/file_error.h"
#include "core/files/text/text_utils.h"

#include <QDir>
#include <QSet>
#include <QUrl>

namespace duelo {
namespace {

/** Reads at most Picture::MaxBytes + 1 bytes, which is enough for Picture to reject an oversized file. */
QByteArray readPictureBytes(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return file.read(std::min(file.size(), Picture::MaxBytes + 1));
}

/** Resolves symbolic links in the existing prefix of `path`. */
QString resolveSymlinks(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() || info.isSymLink() || info.isRoot() || info.path() == path)
        return info.canonicalFilePath();
    return resolveSymlinks(info.path()) + u'/' + info.fileName();
}

} // namespace

PictureDirectory::PictureDirectory(const QString &bankPath) : m_path(QFileInfo(bankPath).absoluteDir().canonicalPath())
{
}

PictureDirectory::PictureDirectory(const Questions &questions)
{
    for (const Question &question : questions) {
        for (const auto &[name, picture] : question.getPictures().asKeyValueRange())
            m_byName.insert(name, picture);
    }
}

QString PictureDirectory::embed(const QString &fileName, const QByteArray &bytes)
{
    if (m_embedded.contains(bytes.constData()))
        return m_embedded.value(bytes.constData()).second;
    QString name = "embedded/" + QString::number(m_embedded.size());
    try {
        const Picture picture(bytes);
        name = getDigestName(picture);
        m_byName.insert(name, picture);
    } catch (const InvalidValue &error) {
        m_errors.insert(name, u'"' + fileName + "\": " + error.getMessage());
    }
    m_embedded.insert(bytes.constData(), {bytes, name});
    return name;
}

Picture PictureDirectory::load(const QString &name)
{
    if (!m_byName.contains(name) && !m_errors.contains(name)) {
        try {
            m_byName.insert(name, read(name));
        } catch (const InvalidValue &error) {
            m_errors.insert(name, error.getMessage());
        }
    }
    if (m_errors.contains(name))
        throw InvalidValue(m_errors.value(name));
    return m_byName.value(name);
}

Picture PictureDirectory::read(const QString &name)
{
    const QString displayName = name.size() > 100 ? createExcerpt(name) : name;
    if (name.contains("://") || name.startsWith("//"))
        throw InvalidValue(
            tr("The picture \"%1\" is on the web, and the game fetches nothing. Save it in the bank's folder, and name that file.")
                .arg(displayName));
    const QString path = resolvePath(name);
    if (path.isEmpty() && !m_path.isEmpty())
        throw InvalidValue(tr("The picture \"%1\" is outside the bank's folder. Copy it there, and name it from there.")
                               .arg(displayName));
    const QByteArray bytes = readPictureBytes(path);
    if (bytes.isEmpty())
        throw InvalidValue(
            tr("The picture \"%1\" was not found. Put it in the bank's folder, or take it out of the question.")
                .arg(displayName));
    m_loadedBytes += bytes.size();
    if (m_loadedBytes > limits::PictureBytes)
        throw FileError("file-too-large",
                        tr("The bank's pictures add up to more than 512 MB, which is the limit. Save smaller copies."));
    try {
        return Picture(bytes);
    } catch (const InvalidValue &error) {
        throw InvalidValue(u'"' + displayName + "\": " + error.getMessage());
    }
}

/** Empty if `name` escapes the directory through ".." or a symbolic link. */
QString PictureDirectory::resolvePath(const QString &name) const
{
    constexpr int MaxNameLength = 500;
    if (m_path.isEmpty() || name.size() > MaxNameLength)
        return {};
    const QString rootPrefix = m_path.endsWith(u'/') ? m_path : m_path + u'/';
    // Markdown editors write a space as %20 and add "?raw=true", and Windows writes backslashes.
    QString path;
    for (QString candidate : {name, QUrl::fromPercentEncoding(name.section(u'?', 0, 0).toUtf8())}) {
        path = QDir::cleanPath(QDir(m_path).filePath(candidate.replace(u'\\', u'/')));
        if (!path.startsWith(rootPrefix))
            return {};
        if (QFileInfo::exists(path))
            break;
    }
    path = resolveSymlinks(path);
    return path.startsWith(rootPrefix) ? path : QString();
}

bool PictureDirectory::canStore(const QString &name, const Picture &picture) const
{
    const QFileInfo file(resolvePath(name));
    if (file.exists())
        return readPictureBytes(file.filePath()) == picture.getBytes();
    return QStringList{"png", "jpg", "jpeg", "gif"}.contains(file.suffix(), Qt::CaseInsensitive);
}

Questions PictureDirectory::resolveNameConflicts(Questions questions) const
{
    Pictures assigned;
    for (qsizetype i = 0; i < questions.size(); ++i) {
        const Pictures pictures = questions.at(i).getPictures();
        for (const auto &[name, picture] : pictures.asKeyValueRange()) {
            if (!assigned.contains(name) && canStore(name, picture))
                assigned.insert(name, picture);
            if (assigned.value(name) != picture)
                questions[i] = renamePicture(questions.at(i), name);
        }
    }
    return questions;
}

void PictureDirectory::addMissingPictures(const Questions &questions, OutputFiles &files) const
{
    QSet<QString> visitedPaths;
    for (const Question &question : questions) {
        for (const auto &[name, picture] : question.getPictures().asKeyValueRange()) {
            const QString path = resolvePath(name);
            if (path.isEmpty())
                throw Failure(
                    tr("The picture \"%1\" cannot be written beside the bank. Choose another folder.").arg(name));
            if (!visitedPaths.contains(path) && !QFileInfo::exists(path) && !picture.getBytes().isEmpty())
                files.addAttachment(path, picture.getBytes());
            visitedPaths.insert(path);
        }
    }
}

} // namespace duelo
