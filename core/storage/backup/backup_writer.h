#pragma once

#include "core/bank/read_options.h"

#include <QCoreApplication>
#include <QMap>

namespace duelo {

/** Writes one zip archive with the records, the keys, the settings and the banks. It may run on any thread. */
class BackupWriter {
    Q_DECLARE_TR_FUNCTIONS(BackupWriter)

public:
    /** Does not access the disk. */
    explicit BackupWriter(QString dataDirectory) : m_dataDirectory(std::move(dataDirectory)) {}

    /** Reads the bank at `path`, with its notes and pictures. The first is the bank in use. Failures are warnings. */
    void addBank(const QString &path, const ReadOptions &options);

    /** Writes the archive to `path`, readable by its owner only. @throws Failure, with `path` unchanged. */
    void write(const QString &path) const;

    /** One message for each bank or picture that was left out. */
    const QStringList &getWarnings() const { return m_warnings; }

private:
    QByteArray readSnapshot() const;

    QString m_dataDirectory;
    QMap<QString, QByteArray> m_bankEntries;
    QString m_activeBankName;
    int m_bankCount = 0;
    QStringList m_warnings;
};

} // namespace duelo
