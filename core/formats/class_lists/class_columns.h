#pragma once

#include "core/formats/table/table.h"

#include <QMap>

namespace duelo {

/** Maps the columns of a class list to fields: by its header if it has one, else by cell patterns. */
class ClassColumns {
public:
    /** The field that a column holds. */
    enum class Field { Name, ChosenName, Surname, Nickname, Email, Mobile, Phone, Birth, Enrolment };

    /** Detects the header and the columns of `table`. */
    explicit ClassColumns(const Table &table);

    /** Whether a column of names was found. */
    bool hasNames() const { return m_columns.contains(Field::Name); }

    /** Whether a header named the columns. */
    bool hasHeader() const { return m_header.has_value(); }

    /** The rows after any title and header, excluding repeated headers. */
    const QList<TableRow> &getDataRows() const { return m_dataRows; }

    /** A row's cell for a field; empty if there is no such column, or the cell holds only a dash or "n/a". */
    QString getCell(const TableRow &row, Field field) const;

    /** The cell of `row` that says that the enrolment is not active, such as "TRANCADO"; empty if there is none. */
    QString findInactiveStatus(const TableRow &row) const;

    /** The birth date of `row` as day/month/year; the raw cell if it is not a recognised date. */
    QString getBirthDate(const TableRow &row) const;

private:
    using Columns = QMap<Field, qsizetype>;

    static Columns parseHeader(const TableRow &row);
    void detectFromCells(const QList<TableRow> &rows);

    Columns m_columns;
    std::optional<TableRow> m_header;
    QList<TableRow> m_dataRows;
    bool m_monthFirst = false;
};

} // namespace duelo
