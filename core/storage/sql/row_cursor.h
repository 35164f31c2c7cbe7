#pragma once

#include <QDateTime>
#include <QSqlQuery>
#include <QUuid>
#include <QVariant>

namespace duelo {

class Database;

/** A forward-only cursor over the result of a statement. Column indexes start at 0. */
class RowCursor {
public:
    /** `query` must have been executed on `database`. */
    RowCursor(const Database &database, QSqlQuery query) : m_database(database), m_query(std::move(query)) {}

    /** Moves to the next row. @return false after the last. @throws StoreFailure if reading fails. */
    bool next();

    /** Whether a column of this row is NULL. */
    bool isNull(int column) const { return m_query.isNull(column); }

    /** The column with its stored type, for binding to another statement. */
    QVariant getValue(int column) const { return m_query.value(column); }

    /** A column as text; empty for NULL. */
    QString getText(int column) const { return getValue(column).toString(); }

    /** The column as an int; 0 for NULL. */
    int getInt(int column) const { return getValue(column).toInt(); }

    /** The column as a 64-bit integer, such as a primary key. */
    qint64 getInt64(int column) const { return getValue(column).toLongLong(); }

    /** A column as a UUID; null for NULL. */
    QUuid getUuid(int column) const { return QUuid::fromString(getText(column)); }

    /** A column of milliseconds since the Unix epoch, as a local time. */
    QDateTime getDateTime(int column) const { return QDateTime::fromMSecsSinceEpoch(getInt64(column)); }

private:
    const Database &m_database;
    QSqlQuery m_query;
};

} // namespace duelo
