#pragma once

#include "core/classroom/results/results.h"

#include <QCoreApplication>

namespace duelo {

/** Reads and writes files in the ResultsJson format. */
class ResultsJsonFile {
    Q_DECLARE_TR_FUNCTIONS(ResultsJsonFile)

public:
    /** Reads an export, a results file or a JSON report. @throws InvalidValue with the path and the cause. */
    static Results read(const QString &path);

    /** Replaces the file at `path` atomically. @throws Failure, leaving the previous file unchanged. */
    static void write(const Results &results, const QString &path);
};

} // namespace duelo
