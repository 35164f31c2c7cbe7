#pragma once

#include "core/classroom/results/results.h"

namespace duelo {

/** Reads the Results of any source: a JSON file, an SQLite file or a data directory. */
class ResultsSourceReader {
    Q_DECLARE_TR_FUNCTIONS(ResultsSourceReader)

public:
    /**
     * Reads an export, a JSON report, a data directory or a .sqlite file without modifying it. @throws Failure with the
     * path and the cause, also if the database is damaged.
     */
    static Results read(const QString &path);

    /** The same, but salvages a damaged database and appends to `warnings` what was lost. */
    static Results read(const QString &path, QStringList &warnings);

    /**
     * Expands each directory in `paths` that is not a data directory into the results files and data directories in it,
     * up to 3 levels deep. @throws Failure after 20,000 entries.
     */
    static QStringList findSources(const QStringList &paths);

    /**
     * Merges the encrypted results files at `paths` into `results`, which must hold their lessons, with the key of
     * `dataDirectory`. They count as collected now. Appends the path and the cause of each rejection to `problems`.
     */
    static void addSubmissions(Results &results, const QStringList &paths, const QString &dataDirectory,
                               QStringList &problems);

    /** The MergePolicy::hashId() of the ids erased in the source at `path`; empty unless it is a readable database. */
    static QSet<QByteArray> readErasedDigests(const QString &path);

private:
    static QStringList findInDirectory(const QString &directory, int depth, int &entryBudget);
    static Results readDatabase(const QString &path, QStringList &warnings);
    static Results readWorkingCopy(const QString &copyPath, const QString &displayPath, QStringList &warnings);
};

} // namespace duelo
