#include "app/game/bank/mapping_store.h"

#include "core/files/file_error.h"
#include "core/files/input_file.h"
#include "core/files/output_files.h"
#include "core/formats/questions/mapping/mapping_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace duelo {
namespace {

constexpr QLatin1StringView FileVersionKey("fileVersion");

/** The size and the modification time of the file at `path`. */
QString describeFileVersion(const QString &path)
{
    const QFileInfo info(path);
    return QString("%1 %2").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
}

} // namespace

QString MappingStore::getMappingPath(const QString &bankPath) const
{
    const QByteArray absolutePath = QDir::cleanPath(QFileInfo(bankPath).absoluteFilePath()).toUtf8();
    return m_directory + '/' + QCryptographicHash::hash(absolutePath, QCryptographicHash::Sha256).toHex().left(32) +
           ".json";
}

std::optional<ReadOptions> MappingStore::load(const QString &bankPath) const
{
    if (!QFile::exists(getMappingPath(bankPath)))
        return std::nullopt;
    try {
        return MappingFile::parse(InputFile::read(getMappingPath(bankPath)));
    } catch (const FileError &) {
        return std::nullopt;
    }
}

ReadOptions MappingStore::loadForImport(const QString &bankPath) const
{
    ReadOptions options = load(bankPath).value_or(ReadOptions());
    if (MappingFile::isEmpty(options))
        return options;
    if (QFile file(getMappingPath(bankPath));
        file.open(QIODevice::ReadOnly) &&
        QJsonDocument::fromJson(file.readAll())[FileVersionKey] == describeFileVersion(bankPath))
        return options;
    ReadOptions lineOptions;
    lineOptions.setShapeRoles(options.getShapeRoles());
    lineOptions.setRoleOverrides(options.getRoleOverrides());
    lineOptions.setKeyOverrides(options.getKeyOverrides());
    lineOptions.setSourceDigest(options.getSourceDigest());
    return lineOptions;
}

WriteResult MappingStore::save(const QString &bankPath, const ReadOptions &options) const
{
    if (bankPath.isEmpty())
        return {};
    if (MappingFile::isEmpty(options)) {
        QFile::remove(getMappingPath(bankPath));
        return {};
    }
    QJsonObject root = QJsonDocument::fromJson(MappingFile::serialize(options)).object();
    root.insert(FileVersionKey, describeFileVersion(bankPath));
    try {
        QDir().mkpath(m_directory);
        OutputFiles::replaceFile(getMappingPath(bankPath), QJsonDocument(root).toJson());
    } catch (const Failure &failure) {
        return std::unexpected(failure.getMessage());
    }
    return {};
}

} // namespace duelo
