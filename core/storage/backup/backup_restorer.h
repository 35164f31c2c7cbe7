#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace duelo {

/**
 * Restores a backup into a data directory, in three steps, since a running game keeps its database open.
 *
 * stage() extracts and validates, and changes no data. commit() is one rename. apply() runs at the next start and only
 * renames files, so it resumes after a crash. The replaced files are kept in a directory "before-restore-TIME".
 */
class BackupRestorer {
    Q_DECLARE_TR_FUNCTIONS(BackupRestorer)

public:
    /** Does not access the disk. */
    explicit BackupRestorer(const QString &dataDirectory) : m_dataDirectory(QDir(dataDirectory).absolutePath()) {}

    /** Extracts the backup at `path`. @return when it was made. @throws Failure, naming the file, if it is refused. */
    QDateTime stage(const QString &path) const;

    /** Deletes what stage() extracted. */
    void discard() const;

    /** Makes the next apply() install what stage() extracted. @throws Failure if it cannot. */
    void commit() const;

    /**
     * Installs a committed backup and discards an uncommitted one. Call it before anything opens the data directory.
     * @return the directory with the previous data; empty if no backup was committed.
     * @throws Failure if a file cannot be moved; the next call retries.
     */
    QString apply() const;

private:
    QString getStagingPath() const { return m_dataDirectory.filePath("restore-staging"); }
    QString getPendingPath() const { return m_dataDirectory.filePath("restore-pending"); }
    QString findUnusedName(const QString &prefix) const;
    QDateTime extractArchive(const QString &path) const;
    static void writeSettings(const QDir &directory, const QString &bankPath);
    void moveCurrentFiles(const QDir &pending) const;
    static void validateDatabase(const QString &path);
    static void movePath(const QString &source, const QString &target);

    QDir m_dataDirectory;
};

} // namespace duelo
