#include "core/storage/sql/row_cursor.h"

#include "core/storage/sql/database.h"

#include <QSqlError>

namespace duelo {

bool RowCursor::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        m_database.throwFailure(m_query.lastError());
    return false;
}

} // namespace duelo
