#pragma once

#include "core/bank/read_options.h"

#include <QCoreApplication>
#include <QMap>

#include <set>

namespace duelo {

/** A row of a Table. */
class TableRow {
public:
    /** Normalizes `cells` and drops trailing empty ones. `dateColumns` lists the cells that hold a date or time. */
    TableRow(int line, QStringList cells, QList<int> dateColumns = {});

    /** The 1-based line on which the row starts in the text, or its row number in the sheet. */
    int getLine() const { return m_line; }

    /** From the first column to the last that is not empty. */
    const QStringList &getCells() const { return m_cells; }

    /** The text in `column`; empty if `column` is out of range. */
    QString getCell(qsizetype column) const { return m_cells.value(column); }

    /** The number of cells, including trailing empty ones. */
    qsizetype getFieldCount() const { return m_fieldCount; }

    /** Whether the workbook stores `column` as a date or time. Its text is then "31/12/2025", "23:59", or both. */
    bool isDate(qsizetype column) const { return m_dateColumns.contains(column); }

    /** The first column whose field may be the rest of the previous one, split at an unquoted comma; or -1. */
    qsizetype getSplitColumn() const { return m_splitColumn; }

    /** Sets getSplitColumn(). */
    void setSplitColumn(qsizetype column) { m_splitColumn = static_cast<int>(column); }

    /** Sets the text in `column`, and extends the row if necessary. */
    void setCell(qsizetype column, const QString &text);

private:
    int m_line;
    int m_splitColumn = -1;
    QStringList m_cells;
    QList<int> m_dateColumns;
    qsizetype m_fieldCount;
};

/** A picture anchored to a cell of a sheet. */
class SheetPicture {
public:
    /** `column` is the 0-based column of the top left corner. */
    SheetPicture(qsizetype column, QString fileName, QByteArray bytes)
        : m_column(column), m_fileName(std::move(fileName)), m_bytes(std::move(bytes))
    {
    }

    /** The 0-based anchor column. */
    qsizetype getColumn() const { return m_column; }

    /** The file name inside the workbook. */
    const QString &getFileName() const { return m_fileName; }

    /** The image data; empty for a drawing without an image file. */
    const QByteArray &getBytes() const { return m_bytes; }

private:
    qsizetype m_column;
    QString m_fileName;
    QByteArray m_bytes;
};

/** Rows of cells, from a CSV file with any delimiter and encoding or from a sheet of an .xlsx workbook. */
class Table {
public:
    /** Creates an empty table; `name` is the sheet name. */
    explicit Table(QString name = {}) : m_name(std::move(name)) {}

    /**
     * Returns one table for a text file, or the sheets of a workbook with the hidden ones last. Never empty.
     * Hidden and struck cells are included.
     * @throws FileError if the file is unreadable, has an unsupported type or exceeds a limit.
     */
    static QList<Table> readFile(const QString &path, const ReadOptions &options = {});

    /**
     * Splits `text` at `delimiter`. If that is null, uses the comma, semicolon, tab or bar that gives the most
     * consistent field count. @throws FileError if the row or cell limit is exceeded.
     */
    static Table fromText(QStringView text, const ReadOptions &options = {}, QChar delimiter = {});

    /** The name of the sheet; empty for a text file. */
    const QString &getName() const { return m_name; }

    /** Every row that is not blank, titles and headers included. */
    const QList<TableRow> &getRows() const { return m_rows; }

    /** The field delimiter; a null character for a sheet. */
    QChar getDelimiter() const { return m_delimiter; }

    /** The pictures, keyed by the line of their anchor row. */
    const QMap<int, QList<SheetPicture>> &getPictures() const { return m_pictures; }

    /** Anchors `picture` to the row at `line`. */
    void addPicture(int line, const SheetPicture &picture) { m_pictures[line].append(picture); }

    /** Whether the workbook hides this sheet. */
    bool isHidden() const { return m_isHidden; }

    /** Sets isHidden(). */
    void setHidden(bool isHidden) { m_isHidden = isHidden; }

    /** The non-blank rows that getRows() omits, since they are hidden or wholly struck through. */
    const QList<int> &getHiddenLines() const { return m_hiddenLines; }

    /** Appends to getHiddenLines(). @throws FileError if the row limit is exceeded. */
    void addHiddenLine(int line);

    /** The 0-based hidden columns that have text, in ascending order. Their cells are empty in getRows(). */
    const std::set<qsizetype> &getHiddenColumns() const { return m_hiddenColumns; }

    /** Adds to getHiddenColumns(). */
    void addHiddenColumn(qsizetype column) { m_hiddenColumns.insert(column); }

    /** Copies the cell at `firstLine` and `column` into the rows down to `lastLine`; returns the characters copied. */
    qint64 fillDown(qsizetype column, int firstLine, int lastLine);

    /** A copy with everything but the rows. */
    Table copyWithoutRows() const;

    /** Appends `row`, unless it is blank. @throws FileError if the row or cell limit is exceeded. */
    void appendRow(TableRow row);

private:
    QString m_name;
    QList<TableRow> m_rows;
    QMap<int, QList<SheetPicture>> m_pictures;
    QList<int> m_hiddenLines;
    std::set<qsizetype> m_hiddenColumns;
    bool m_isHidden = false;
    QChar m_delimiter;
    qsizetype m_cellCount = 0;
};

} // namespace duelo
