#pragma once

#include "core/classroom/marks/mark_table.h"

namespace duelo {

/** Writes a MarkTable as a .csv file for Moodle's or Canvas's gradebook, or as an .xlsx workbook. */
class MarkFiles {
    Q_DECLARE_TR_FUNCTIONS(MarkFiles)

public:
    static constexpr int MoodleScale = 100; ///< The maximum of a grade item that Moodle creates on import.

    /** The program that will read the file. */
    enum class Format {
        Moodle,   ///< CSV with every column, for Moodle's grade import.
        Canvas,   ///< CSV with Canvas's header and the final mark.
        Workbook, ///< XLSX with every column.
    };

    /** Moodle for a `path` that ends in .csv, and Workbook for .xlsx. @throws InvalidValue for any other. */
    static Format detectFormat(const QString &path);

    /** @throws Failure, leaving the previous file at `path` unchanged. */
    static void save(const MarkTable &marks, Format format, const QString &path);

    /** Whether there are students and none has a matricula or an e-mail, so that no gradebook can match them. */
    static bool lacksAllIds(const MarkTable &marks);

    /** The cause and cure of lacksAllIds(), or the names of the students without an id; empty if all have one. */
    static QString getIdWarning(const MarkTable &marks, Format format);

private:
    static QByteArray toMoodleCsv(const MarkTable &marks);
    static QByteArray toCanvasCsv(const MarkTable &marks);
    static QByteArray toXlsx(const MarkTable &marks);
};

} // namespace duelo
