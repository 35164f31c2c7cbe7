#include "core/storage/backup/backup_manifest.h"

#include "core/files/output_files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace duelo {
namespace {

constexpr const char *BackupFormatId = "duelo-backup";

QString computeBackupChecksum(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

BackupManifest::BackupManifest(const QMap<QString, QByteArray> &entries, QString bankName, QDateTime creationTime)
    : m_bankName(std::move(bankName)), m_creationTime(std::move(creationTime))
{
    for (const auto &[name, bytes] : entries.asKeyValueRange())
        m_checksums.insert(name, computeBackupChecksum(bytes));
}

BackupManifest BackupManifest::fromJson(const QByteArray &json)
{
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    if (root["format"] != BackupFormatId || root["version"].toInt() < 1)
        throw InvalidValue(tr("It is not a backup of this game. Choose a file made by \"Save a backup\"."));
    if (root["version"].toInt() > Version)
        throw InvalidValue(tr("It comes from a newer version of the game. Update the game."));
    BackupManifest manifest({}, root["bank"].toString(),
                            QDateTime::fromString(root["created"].toString(), Qt::ISODate));
    const QJsonObject checksums = root["sha256"].toObject();
    for (auto entry = checksums.begin(); entry != checksums.end(); ++entry) {
        if (!isSafeName(entry.key()))
            throw InvalidValue(
                tr("It holds \"%1\", which no backup of this game does. Use another copy.").arg(entry.key().left(100)));
        manifest.m_checksums.insert(entry.key(), entry.value().toString());
    }
    const QString &bank = manifest.m_bankName;
    if (checksums.size() > MaxEntries || !checksums.contains(DatabaseName) ||
        (!bank.isEmpty() && !(bank.startsWith(BanksPrefix) && checksums.contains(bank))))
        throw InvalidValue(tr("Its entry \"%1\" is damaged. Use another copy.").arg(EntryName));
    return manifest;
}

QStringList BackupManifest::getDataFileNames()
{
    return {DatabaseName, SettingsName, "lock.ini", "teacher.key"};
}

/** The rules of Windows apply everywhere, so that every backup can be restored there. */
bool BackupManifest::isSafeName(const QString &name)
{
    static const QRegularExpression unsafePart(R"(^$|[. ]$|[\x00-\x1f\\:*?"<>|])");
    const auto isUnsafe = [](const QString &part) {
        return part.contains(unsafePart) || OutputFiles::isDeviceName(part.section('.', 0, 0));
    };
    return getDataFileNames().contains(name) ||
           (name.startsWith(BanksPrefix) && std::ranges::none_of(name.split('/'), isUnsafe));
}

QByteArray BackupManifest::toJson() const
{
    QJsonObject checksums;
    for (const auto &[name, checksum] : m_checksums.asKeyValueRange())
        checksums.insert(name, checksum);
    return QJsonDocument(QJsonObject{{"format", BackupFormatId},
                                     {"version", Version},
                                     {"created", m_creationTime.toUTC().toString(Qt::ISODate)},
                                     {"bank", m_bankName},
                                     {"sha256", checksums}})
        .toJson();
}

bool BackupManifest::verifyChecksum(const QString &name, const QByteArray &bytes) const
{
    return m_checksums.value(name) == computeBackupChecksum(bytes);
}

} // namespace duelo
