#pragma once

#include "core/formats/questions/columns/column_layout.h"
#include "core/formats/questions/columns/resolved_key.h"
#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/** Parses the rows of a table into questions. */
class ColumnReader {
    Q_DECLARE_TR_FUNCTIONS(ColumnReader)

public:
    /** `builder` must outlive the reader. */
    ColumnReader(const Table &table, BankBuilder &builder);

    /** Passes every row to the builder. @throws FileError if a required column is missing or uncertain. */
    void read();

private:
    static QString getNoKeyColumnMessage();
    void resolveKey();
    void warnAboutGuessedColumns();
    void warnAboutUnusedColumns();
    void accountForHeader();
    void readRow(const TableRow &row);
    DraftQuestion createDraft(const TableRow &row, const QList<qsizetype> &rightIndexes) const;
    QString getCellWithPictures(const TableRow &row, qsizetype column) const;
    std::optional<bool> parseBooleanKey(const TableRow &row) const;
    void rejectRow(const TableRow &row, const char *code, const QString &message);
    DraftQuestion createRepairDraft(const TableRow &row) const;
    QString joinCells(const TableRow &row) const;
    int findLastLine(const TableRow &row) const;
    bool isDraft(const TableRow &row) const;
    bool isKeyUnaffectedByShift(const TableRow &row) const;
    bool isBlank(const TableRow &row) const;
    bool isHeading(const TableRow &row) const;
    bool isMisaligned(const TableRow &row) const;
    void warnAboutCells(const TableRow &row);
    QString getCell(const TableRow &row, ColumnRole role) const { return row.getCell(m_layout.findColumn(role)); }

    BankBuilder &m_builder;
    ColumnLayout m_layout;
    QMap<int, QList<SheetPicture>> m_pictures;
    QChar m_delimiter;
    std::optional<ResolvedKey> m_key;
    QList<qsizetype> m_statusColumns;
    bool m_hasHiddenColumns;
    qsizetype m_expectedFieldCount = 0;
    bool m_allowsEmptyLastCell = false;
};

} // namespace duelo
