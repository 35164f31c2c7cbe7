#pragma once

#include "core/storage/store.h"
#include "tests/core/classroom/results_fixture.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace duelo::test {

/** The category of the error of `result`; nothing if it succeeded. */
template <typename T>
std::optional<StoreError::Category> getErrorCategory(const StoreResult<T> &result)
{
    return result ? std::nullopt : std::optional(result.error().getCategory());
}

/** Saves `match` under a new id. @throws StoreFailure. */
inline QUuid saveMatch(Store &store, const Match &match)
{
    const QUuid id = QUuid::createUuid();
    getOrThrow(store.getMatches().save(id, match));
    return id;
}

/** Saves a finished match of two questions: the loser misses one, and the winner gets one right. */
inline QUuid saveWin(Store &store, const QString &winner, const QString &loser)
{
    return saveMatch(store, playClassic({createRegistered(loser), createRegistered(winner)}, "wR", 2));
}

/** Sets the clock of `store` to getNoon(day). */
inline void setDay(Store &store, int day)
{
    store.setClock([day] { return getNoon(day); });
}

/** The path of a file that version 1.0 wrote. Copy a database before opening it. */
inline QString getReleaseFilePath(const QString &name)
{
    return getSourcePath("tests/fixtures/release-1.0/" + name);
}

/** The bytes of every file in `directory`, by name. */
inline QMap<QString, QByteArray> readFiles(const QString &directory)
{
    QMap<QString, QByteArray> files;
    for (const QFileInfo &file : QDir(directory).entryInfoList(QDir::Files))
        files[file.fileName()] = readFile(file.filePath());
    return files;
}

} // namespace duelo::test
