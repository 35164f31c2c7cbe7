#include "core/storage/results/results_source_reader.h"

#include "core/formats/lessons/submission_file.h"
#include "core/formats/results/results_json_file.h"
#include "core/storage/players/player_eraser.h"
#include "core/storage/recovery/data_directory.h"
#include "core/storage/recovery/database_salvager.h"
#include "core/storage/results/results_repository.h"
#include "core/storage/results/submission_importer.h"
#include "core/storage/sql/schema.h"

#include <QDir>
#include <QTemporaryDir>

namespace duelo {
namespace {

/** Returns nothing if the file needs a working copy: for an upgrade, a journal rollback or a salvage. */
std::optional<Results> readInPlace(const QString &path)
{
    if (Database::isInWalMode(path))
        return std::nullopt;
    try {
        Database source(path, Database::Access::ReadOnly);
        if (Schema().readVersion(source) != Schema().getVersion())
            return std::nullopt;
        return getOrThrow(ResultsRepository(source).load());
    } catch (const LockedStore &) {
        throw;
    } catch (const StoreFailure &) {
        return std::nullopt;
    }
}

} // namespace

Results ResultsSourceReader::read(const QString &path)
{
    QStringList warnings;
    Results results = read(path, warnings);
    if (!warnings.isEmpty())
        throw DamagedStore(warnings.first());
    return results;
}

Results ResultsSourceReader::read(const QString &path, QStringList &warnings)
{
    const QString displayPath = QDir::toNativeSeparators(path);
    const QFileInfo source(path);
    if (source.isDir()) {
        const QString database = DataDirectory(path).getDatabasePath();
        if (!QFile::exists(database))
            throw Failure(tr("The folder %1 holds no records. Choose one that has a duelo.sqlite.").arg(displayPath));
        return readDatabase(database, warnings);
    }
    if (!source.isFile() || !source.isReadable())
        throw Failure(tr("Cannot read %1. Check its name and its permissions.").arg(displayPath));
    if (source.suffix() == "sqlite")
        return readDatabase(path, warnings);
    return ResultsJsonFile::read(path);
}

void ResultsSourceReader::addSubmissions(Results &results, const QStringList &paths, const QString &dataDirectory,
                                         QStringList &problems)
{
    if (paths.isEmpty())
        return;
    SubmissionImporter importer(results, dataDirectory, QDateTime::currentDateTime());
    for (const QString &path : paths)
        importer.addFile(path, problems);
    results.addSubmissionsAsVotes();
}

QSet<QByteArray> ResultsSourceReader::readErasedDigests(const QString &path)
{
    const QString databasePath = QFileInfo(path).isDir() ? DataDirectory(path).getDatabasePath() : path;
    try {
        if (databasePath.endsWith(".sqlite"))
            return PlayerEraser::loadDigests(Database(databasePath, Database::Access::ReadOnly));
    } catch (const StoreFailure &) {
        return {}; // Its schema predates the table, or load() reports the fault.
    }
    return {};
}

QStringList ResultsSourceReader::findSources(const QStringList &paths)
{
    constexpr int Depth = 3;
    int entryBudget = 20'000;
    QStringList sources;
    for (const QString &path : paths) {
        const QStringList found = QFileInfo(path).isDir() ? findInDirectory(path, Depth, entryBudget) : QStringList();
        // A directory without sources is kept, so that load() reports it.
        sources += found.isEmpty() ? QStringList{path} : found;
    }
    return sources;
}

QStringList ResultsSourceReader::findInDirectory(const QString &directory, int depth, int &entryBudget)
{
    if (QFile::exists(DataDirectory(directory).getDatabasePath()))
        return {directory};
    QStringList found;
    const QDir::Filters filters = QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo &entry : depth > 0 ? QDir(directory).entryInfoList(filters, QDir::Name) : QFileInfoList()) {
        if (--entryBudget < 0)
            throw Failure(tr("That folder holds too many files. Choose the one that has the results."));
        if (entry.isDir())
            found += findInDirectory(entry.filePath(), depth - 1, entryBudget);
        else if (QStringList{"json", SubmissionFile::Extension}.contains(entry.suffix(), Qt::CaseInsensitive))
            found.append(entry.filePath());
    }
    return found;
}

Results ResultsSourceReader::readDatabase(const QString &path, QStringList &warnings)
{
    if (std::optional<Results> results = readInPlace(path))
        return std::move(*results);
    const QString displayPath = QDir::toNativeSeparators(path);
    const QTemporaryDir temporaryDirectory;
    const QString copyPath = temporaryDirectory.filePath(QFileInfo(path).fileName());
    for (const char *suffix : {"", "-wal", "-journal"}) {
        // QFile::copy() ignores a failed flush, so the size is checked too.
        const QFileInfo original(path + suffix);
        if (original.exists() &&
            (!temporaryDirectory.isValid() || !QFile::copy(original.filePath(), copyPath + suffix) ||
             QFileInfo(copyPath + suffix).size() < original.size()))
            throw Failure(tr("Cannot make a working copy of %1. Free some space.").arg(displayPath));
        QFile::setPermissions(copyPath + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    try {
        return readWorkingCopy(copyPath, displayPath, warnings);
    } catch (const NewerStore &failure) {
        throw NewerStore(failure.getMessage().replace(QDir::toNativeSeparators(copyPath), displayPath));
    }
}

Results ResultsSourceReader::readWorkingCopy(const QString &copyPath, const QString &displayPath, QStringList &warnings)
{
    try {
        Database upgraded(copyPath);
        if (Schema().readVersion(upgraded) <= 0)
            throw Failure(tr("%1 holds no records of this game.").arg(displayPath));
        Schema().upgrade(upgraded);
        return getOrThrow(ResultsRepository(upgraded).load());
    } catch (const DamagedStore &) {
        DatabaseSalvager salvage(copyPath);
        if (salvage.isEmpty())
            throw DamagedStore(
                tr("The records in %1 are damaged, and nothing in them can be read. Use a backup or an export.")
                    .arg(displayPath));
        Results results = getOrThrow(ResultsRepository(salvage.getDatabase()).load());
        warnings.append(tr("The records in %1 are damaged.").arg(displayPath) + ' ' + salvage.getSummary());
        return results;
    }
}

} // namespace duelo
