#include "core/storage/backup/backup_restorer.h"

#include "core/files/file_error.h"
#include "core/files/ini_file.h"
#include "core/files/zip_archive.h"
#include "core/storage/backup/backup_manifest.h"
#include "core/storage/sql/process_lock.h"
#include "core/storage/sql/schema.h"

namespace duelo {
namespace {

// The subdirectories of a committed restore. Extracted becomes Incoming once the current files are in Previous.
constexpr const char *ExtractedName = "extracted";
constexpr const char *IncomingName = "incoming";
constexpr const char *PreviousName = "previous";

constexpr int RestoreLockTimeoutMs = 3000;
constexpr QFile::Permissions OwnerOnlyPermissions = QFile::ReadOwner | QFile::WriteOwner;

QStringList listEntryNames(const QString &directory)
{
    return QDir(directory).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QSet<QString> querySchemaTexts(const Database &database, const QString &query)
{
    QSet<QString> texts;
    for (RowCursor row = database.execute(query); row.next();)
        texts.insert(row.getText(0));
    return texts;
}

} // namespace

QDateTime BackupRestorer::stage(const QString &path) const
{
    discard();
    if (!m_dataDirectory.exists() && m_dataDirectory.mkpath(m_dataDirectory.path()))
        QFile::setPermissions(m_dataDirectory.path(), OwnerOnlyPermissions | QFile::ExeOwner);
    try {
        return extractArchive(path);
    } catch (const Failure &failure) {
        discard();
        throw Failure(tr("\"%1\" was not restored, and nothing was changed. %2")
                          .arg(QFileInfo(path).fileName(), failure.getMessage()));
    }
}

QDateTime BackupRestorer::extractArchive(const QString &path) const
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw Failure(tr("It could not be opened. Check that it exists and that you may read it."));
    std::optional<ZipArchive> archive;
    QString name = BackupManifest::EntryName;
    try {
        if (file.size() > BackupManifest::MaxBytes)
            throw FileError::createTooLarge();
        archive.emplace(file.readAll(), BackupManifest::MaxBytes);
        const BackupManifest manifest = BackupManifest::fromJson(archive->extractEntry(name));
        const QDir extracted(getStagingPath() + '/' + ExtractedName);
        // Each restore has its own directory of banks, so that the previous settings still name their own bank.
        const QString banksName = findUnusedName("banks-");
        const auto getRelativePath = [&](const QString &entryName) {
            return entryName.startsWith(BackupManifest::BanksPrefix) ? banksName + '/' + entryName.section('/', 1)
                                                                     : entryName;
        };
        for (const QString &entryName : manifest.getEntryNames()) {
            name = entryName;
            const QByteArray bytes = archive->extractEntry(name);
            if (!archive->contains(name) || !manifest.verifyChecksum(name, bytes))
                throw FileError::createCorruptArchive();
            const QString target = extracted.filePath(getRelativePath(name));
            extracted.mkpath(QFileInfo(target).path());
            if (const WriteResult result = writeFileAtomically(target, bytes, OwnerOnlyPermissions); !result)
                throw Failure(
                    tr("Its entry \"%1\" could not be written (%2). Free some space.").arg(name, result.error()));
        }
        validateDatabase(extracted.filePath(BackupManifest::DatabaseName));
        const QString &bankName = manifest.getBankName();
        writeSettings(extracted, bankName.isEmpty() ? QString() : m_dataDirectory.filePath(getRelativePath(bankName)));
        return manifest.getCreationTime().toLocalTime();
    } catch (const FileError &) {
        throw Failure(archive ? tr("Its entry \"%1\" is damaged. Use another copy.").arg(name)
                              : tr("It is incomplete, larger than 1 GB or not a backup. Use another copy."));
    }
}

/** Also upgrades the database. It must have every column of this version, and no trigger or view of its own. */
void BackupRestorer::validateDatabase(const QString &path)
{
    const QString codeQuery = "SELECT sql FROM sqlite_master WHERE type IN ('trigger', 'view') OR rootpage = 0";
    const QString columnQuery = R"(SELECT t.name || '.' || c.name FROM sqlite_master t, pragma_table_info(t.name) c
                                   WHERE t.type = 'table')";
    Database expected;
    Schema().upgrade(expected);
    try {
        Database database(path);
        if (Schema().readVersion(database) < 1 ||
            !querySchemaTexts(expected, codeQuery).contains(querySchemaTexts(database, codeQuery)) ||
            database.queryValue("PRAGMA integrity_check(1)").toString() != "ok")
            throw DamagedStore(QString());
        Schema().upgrade(database);
        if (!querySchemaTexts(database, columnQuery).contains(querySchemaTexts(expected, columnQuery)))
            throw DamagedStore(QString());
    } catch (const NewerStore &) {
        throw Failure(tr("It comes from a newer version of the game. Update the game."));
    } catch (const StoreFailure &) {
        throw Failure(tr("Its entry \"%1\" is damaged. Use another copy.").arg(BackupManifest::DatabaseName));
    }
}

/** The archived path of the bank is another machine's, so it is always replaced or removed. */
void BackupRestorer::writeSettings(const QDir &directory, const QString &bankPath)
{
    const QString path = directory.filePath(BackupManifest::SettingsName);
    QVariantMap values = readIniFile(path).value_or(QVariantMap());
    // The read options describe another file if the bank in use was named on the command line.
    if (QFileInfo(values.take("bank/path").toString()).fileName() != QFileInfo(bankPath).fileName())
        values.removeIf([](QVariantMap::iterator entry) { return entry.key().startsWith("bank/"); });
    if (!bankPath.isEmpty())
        values.insert("bank/path", bankPath);
    if (const WriteResult result = writeIniFile(path, values); !result)
        throw Failure(tr("Its entry \"%1\" could not be written (%2). Free some space.")
                          .arg(BackupManifest::SettingsName, result.error()));
}

/** `prefix` and the current time, with a number if the data directory has that name. */
QString BackupRestorer::findUnusedName(const QString &prefix) const
{
    const QString base = prefix + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
    QString name = base;
    for (int attempt = 2; m_dataDirectory.exists(name); ++attempt)
        name = base + '-' + QString::number(attempt);
    return name;
}

void BackupRestorer::discard() const
{
    QDir(getStagingPath()).removeRecursively();
}

void BackupRestorer::commit() const
{
    movePath(getStagingPath(), getPendingPath());
}

QString BackupRestorer::apply() const
{
    discard();
    const QDir pending(getPendingPath());
    if (!pending.exists())
        return {};
    const ProcessLock openingLock(m_dataDirectory.filePath("duelo-opening.lock"), RestoreLockTimeoutMs);
    if (pending.exists(ExtractedName))
        moveCurrentFiles(pending);
    // The database goes last: until then the data directory has no records, and never those of another key.
    QStringList names = listEntryNames(pending.filePath(IncomingName));
    if (names.removeOne(BackupManifest::DatabaseName))
        names.append(BackupManifest::DatabaseName);
    for (const QString &name : std::as_const(names)) {
        // Another program may have created the file after an interrupted call.
        if (m_dataDirectory.exists(name))
            movePath(m_dataDirectory.filePath(name), pending.filePath(PreviousName) + '/' + findUnusedName(name + '-'));
        movePath(pending.filePath(IncomingName) + '/' + name, m_dataDirectory.filePath(name));
    }
    pending.rmdir(IncomingName);
    const QString previousPath = m_dataDirectory.filePath(findUnusedName("before-restore-"));
    const bool hasPrevious = pending.exists(PreviousName);
    if (hasPrevious)
        movePath(pending.filePath(PreviousName), previousPath);
    m_dataDirectory.rmdir(pending.dirName());
    return hasPrevious ? previousPath : QString();
}

/** Moves the files that the backup replaces, and the journals of the database. On a failure it moves them back. */
void BackupRestorer::moveCurrentFiles(const QDir &pending) const
{
    const QString databaseName = BackupManifest::DatabaseName;
    const QDir previous(pending.filePath(PreviousName));
    pending.mkdir(PreviousName);
    const QStringList names =
        m_dataDirectory.entryList({databaseName + '*'}, QDir::Files) + listEntryNames(pending.filePath(ExtractedName));
    try {
        if (ProcessLock(m_dataDirectory.filePath(databaseName + "-live.lock")).isHeldElsewhere())
            throw Failure(
                tr("The backup will be restored at the next start. Close the other copies of the game first."));
        for (const QString &name : names) {
            if (m_dataDirectory.exists(name) && !name.endsWith(".lock"))
                movePath(m_dataDirectory.filePath(name),
                         previous.filePath(previous.exists(name) ? findUnusedName(name + '-') : name));
        }
        movePath(pending.filePath(ExtractedName), pending.filePath(IncomingName));
    } catch (const Failure &) {
        for (const QString &name : listEntryNames(previous.path()))
            QDir().rename(previous.filePath(name), m_dataDirectory.filePath(name));
        throw;
    }
}

void BackupRestorer::movePath(const QString &source, const QString &target)
{
    if (!QDir().rename(source, target))
        throw Failure(tr("The restore is not finished, since \"%1\" could not be moved. Close the other copies of the "
                         "game, and start it again.")
                          .arg(QDir::toNativeSeparators(source)));
}

} // namespace duelo
