#include "core/formats/questions/columns/packed_alternatives.h"

#include "core/formats/questions/columns/column_header.h"
#include "core/formats/questions/columns/column_role_detector.h"
#include "core/model/question/question.h"

#include <QRegularExpression>

#include <algorithm>

namespace duelo {
namespace {

/** The items of a JSON or Python list of strings; empty for other text. */
QStringList splitQuotedList(const QString &cell)
{
    static const QRegularExpression item(
        R"re(\G(?:^\[|,)\s*+(?|"((?:[^"\\]|\\["'\\])*+)"|'((?:[^'\\]|\\["'\\])*+)')\s*+)re");
    static const QRegularExpression escape(R"(\\(.))");
    QStringList items;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : item.globalMatch(cell)) {
        items.append(match.captured(1).replace(escape, "\\1"));
        end = match.capturedEnd();
    }
    return QStringView(cell).sliced(end) == u"]" ? items : QStringList();
}

/** The items of "A) x B) y"; empty unless the labels start the cell and are in order. */
QStringList splitLetteredList(const QString &cell)
{
    static const QRegularExpression label(R"((?:^|[\s,;|]++)\(?([A-Ja-j])[.)]\s++)");
    int count = 0;
    for (const QRegularExpressionMatch &match : label.globalMatch(cell)) {
        if (match.captured(1).toUpper() != getAlternativeLetter(count) || (count == 0 && match.capturedStart() > 0))
            return {};
        ++count;
    }
    return cell.split(label).mid(1);
}

QStringList splitPackedCell(const QString &cell, QChar separator)
{
    if (cell.startsWith(u'[') && cell.endsWith(u']'))
        return splitQuotedList(cell);
    const QStringList items = splitLetteredList(cell);
    return items.size() > 1 ? items : cell.split(separator);
}

/** The column that has all the alternatives, or -1 if `row` is not such a header. */
qsizetype findPackedColumn(const TableRow &row)
{
    static const QStringList pluralNames{"answers", "respostas", "respuestas"};
    QList<qsizetype> columns;
    QList<qsizetype> pluralColumns;
    QList<ColumnRole> roles;
    for (const QString &cell : row.getCells().mid(0, 100)) {
        roles.append(ColumnHeader(cell).getRole());
        if (roles.last() == ColumnRole::Alternative)
            columns.append(roles.size() - 1);
        else if (pluralNames.contains(cell, Qt::CaseInsensitive))
            pluralColumns.append(roles.size() - 1);
    }
    if (columns.isEmpty() && roles.count(ColumnRole::Key) > 1)
        columns = pluralColumns;
    // An empty next cell means that the header spans several columns.
    const bool isPacked = columns.size() == 1 && roles.contains(ColumnRole::Statement) &&
                          ColumnHeader(row.getCell(columns.first())).getOrdinal() < 0 &&
                          (columns.first() + 1 == row.getFieldCount() || !row.getCell(columns.first() + 1).isEmpty());
    return isPacked ? columns.first() : -1;
}

/** The most frequent number of items in `column`; 0 unless most `rows` have several. */
qsizetype findTypicalItemCount(const QList<TableRow> &rows, qsizetype column, QChar separator)
{
    QList<qsizetype> rowCountByItemCount(Question::MaxAlternatives + 1, 0);
    qsizetype listCount = 0;
    for (const TableRow &row : rows) {
        const qsizetype count = splitPackedCell(row.getCell(column), separator).size();
        if (count > 1 && count <= Question::MaxAlternatives) {
            ++rowCountByItemCount[count];
            ++listCount;
        }
    }
    return 2 * listCount > rows.size() ? std::ranges::max_element(rowCountByItemCount) - rowCountByItemCount.begin()
                                       : 0;
}

Table splitColumn(const Table &table, int headerLine, qsizetype column, QChar separator, qsizetype typicalCount)
{
    Table result = table.copyWithoutRows();
    for (const TableRow &row : table.getRows()) {
        QStringList cells = row.getCells();
        cells.resize(row.getFieldCount());
        if (row.getLine() >= headerLine && column < cells.size()) {
            const QString cell = cells[column];
            QStringList items = splitPackedCell(cell, separator);
            // A separator inside an item would shift the key, so an atypical row stays whole and is reported.
            const bool isAtypical = items.size() > typicalCount && separator != u'\n' && items == cell.split(separator);
            if (isAtypical || items.isEmpty() || items.size() > Question::MaxAlternatives)
                items = {cell};
            items.resize(Question::MaxAlternatives);
            for (int index = 0; index < items.size() && row.getLine() == headerLine; ++index)
                items[index] = getAlternativeLetter(index);
            cells = cells.first(column) + items + cells.sliced(column + 1);
        }
        result.appendRow({row.getLine(), cells});
    }
    return result;
}

} // namespace

Table splitPackedAlternatives(const Table &table)
{
    const QList<TableRow> &rows = table.getRows();
    for (qsizetype index = 0; index < std::min<qsizetype>(rows.size(), 10); ++index) {
        const qsizetype column = findPackedColumn(rows[index]);
        if (column < 0 || isDataRow(rows, index))
            continue;
        for (const QChar separator : QStringView(u"\n|;,")) {
            if (const qsizetype count = findTypicalItemCount(rows.mid(index + 1, 100), column, separator); count > 0)
                return splitColumn(table, rows[index].getLine(), column, separator, count);
        }
    }
    return table;
}

} // namespace duelo
