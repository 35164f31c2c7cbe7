#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QMap>

namespace duelo {

/** backup.json, the index of a backup archive: its version, its date, the bank in use and each entry's checksum. */
class BackupManifest {
    Q_DECLARE_TR_FUNCTIONS(BackupManifest)

public:
    static constexpr int Version = 1;                      ///< Raised when an older game could not restore the archive.
    static constexpr qint64 MaxBytes = 1024 * 1024 * 1024; ///< Of an archive, compressed or not.
    static constexpr int MaxEntries = 50'000;              ///< Of an archive.
    static constexpr const char *EntryName = "backup.json";     ///< Its own name in the archive.
    static constexpr const char *DatabaseName = "duelo.sqlite"; ///< The only required entry.
    static constexpr const char *SettingsName = "settings.ini"; ///< The entry with the settings.
    static constexpr const char *BanksPrefix = "banks/";        ///< Of the entries of banks, notes and pictures.

    /** Describes `entries`, which maps names to contents. `bankName` is that of the bank in use, or empty. */
    BackupManifest(const QMap<QString, QByteArray> &entries, QString bankName, QDateTime creationTime);

    /** Inverse of toJson(). @throws InvalidValue if `json` is invalid, is of a newer version or has an unsafe name. */
    static BackupManifest fromJson(const QByteArray &json);

    /** The files of a data directory that a backup holds. */
    static QStringList getDataFileNames();

    /** Whether `name` is one of getDataFileNames(), or a path under BanksPrefix that cannot leave that directory. */
    static bool isSafeName(const QString &name);

    /** Serializes all members. */
    QByteArray toJson() const;

    /** The names of the other entries. */
    QStringList getEntryNames() const { return m_checksums.keys(); }

    /** Whether `bytes` has the SHA-256 that is recorded for the entry `name`. */
    bool verifyChecksum(const QString &name, const QByteArray &bytes) const;

    /** The entry of the bank in use; empty for the built-in bank. */
    const QString &getBankName() const { return m_bankName; }

    /** When the backup was made. */
    const QDateTime &getCreationTime() const { return m_creationTime; }

private:
    QMap<QString, QString> m_checksums;
    QString m_bankName;
    QDateTime m_creationTime;
};

} // namespace duelo
