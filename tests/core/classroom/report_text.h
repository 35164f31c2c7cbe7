#pragma once

#include "core/classroom/reports/report_table.h"
#include "core/classroom/results/duplicate_candidate.h"

namespace duelo::test {

/** The rows of `table`, one per line, with "|" between the cells. */
inline QString formatRows(const ReportTable &table)
{
    QStringList lines;
    for (const ReportTable::Row &row : table.getRows()) {
        QStringList cells;
        for (const QVariant &cell : row)
            cells << ReportTable::formatCell(cell);
        lines << cells.join('|');
    }
    return lines.join('\n');
}

/** The duplicate candidates in `results`: "A = B" if likely, else "A ? B". */
inline QStringList formatDuplicates(const Results &results)
{
    QStringList pairs;
    for (const DuplicateCandidate &pair : DuplicateCandidate::findAll(results))
        pairs << pair.getFirst().getLabel() + (pair.isLikely() ? " = " : " ? ") + pair.getSecond().getLabel();
    return pairs;
}

} // namespace duelo::test
