#pragma once

#include "core/formats/table/table.h"

namespace duelo {

/** Infers column roles from cell contents, for tables whose header is missing or incomplete. */
class ColumnRoleDetector {
public:
    /** Samples the first `rows` that have enough cells to be questions. */
    explicit ColumnRoleDetector(const QList<TableRow> &rows);

    /** A role for each column of a table with no header; there is no ColumnRole::Key if none was found. */
    QList<ColumnRole> detectRoles() const;

    /** The alternative columns if `statement` and `key` are those columns: between them, or else after both. */
    QList<qsizetype> findAlternativesForKey(qsizetype statement, qsizetype key) const;

    /** The column in `candidates` that scores highest as the statement column, or -1 if the list is empty. */
    qsizetype findStatementColumn(const QList<qsizetype> &candidates) const;

    /** Whether most non-empty cells of `column` have several words. */
    bool hasPhrases(qsizetype column) const;

    /**
     * Whether `row` looks like the sampled rows, and so is no header whatever words it has: it has a statement in their
     * statement column, or a valid key in their key column.
     */
    bool resemblesSample(const TableRow &row) const;

    /** The number of distinct non-empty cells of `column`, divided by the number of non-empty ones. */
    double getDistinctRatio(qsizetype column) const;

private:
    QStringList getNonEmptyCells(qsizetype column) const;
    QList<qsizetype> findAlternativeColumns(qsizetype first, qsizetype end) const;
    bool isMetadataColumn(qsizetype column, bool isLeading, qsizetype neighbour) const;

    QList<TableRow> m_rows;
    qsizetype m_columnCount = 0;
};

/** Whether the row at `index` resembles the `rows` around it, and so is no header. */
bool isDataRow(const QList<TableRow> &rows, qsizetype index);

} // namespace duelo
