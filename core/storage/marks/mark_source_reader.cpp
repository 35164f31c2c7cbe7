#include "core/storage/marks/mark_source_reader.h"

#include "core/storage/marks/mark_repository.h"
#include "core/storage/recovery/data_directory.h"

#include <QDir>
#include <QTemporaryDir>

namespace duelo {

/** Opens a copy, since opening may upgrade or salvage the file. */
void MarkSourceReader::readInto(GradebookBuilder &builder, const QString &path)
{
    const QString databasePath = QFileInfo(path).isDir() ? DataDirectory(path).getDatabasePath() : path;
    if (!databasePath.endsWith(".sqlite"))
        return;
    const QTemporaryDir copyDirectory;
    const QString copyPath = DataDirectory(copyDirectory.path()).getDatabasePath();
    for (const char *suffix : {"", "-wal", "-journal"}) {
        // QFile::copy() ignores a failed flush, so the size is checked too.
        const QFileInfo original(databasePath + suffix);
        if (original.exists() && (!copyDirectory.isValid() || !QFile::copy(original.filePath(), copyPath + suffix) ||
                                  QFileInfo(copyPath + suffix).size() < original.size()))
            throw Failure(tr("Cannot make a working copy of %1. Free some space.").arg(QDir::toNativeSeparators(path)));
        QFile::setPermissions(copyPath + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    DataDirectory directory(copyDirectory.path());
    Database database;
    directory.open(database);
    if (!MarkRepository(database).loadInto(builder, {})) {
        directory.reopen(database); // Salvages damage that only a query finds.
        getOrThrow(MarkRepository(database).loadInto(builder, {}));
    }
    if (!database.isPersistent())
        throw Failure(directory.getWarning());
}

} // namespace duelo
