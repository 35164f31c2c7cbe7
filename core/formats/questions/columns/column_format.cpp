#include "core/formats/questions/columns/column_format.h"

#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/column_reader.h"
#include "core/formats/questions/columns/packed_alternatives.h"
#include "core/formats/questions/columns/weight_columns.h"

#include <algorithm>

namespace duelo {
namespace {

/**
 * Parses `source` as a table. If most rows have one cell, a spreadsheet imported the file with the wrong delimiter, so
 * the rows are joined and parsed again.
 */
Table parseSourceTable(const ParserInput &source, QStringView text, const ReadOptions &options)
{
    Table table = source.getSheet() ? *source.getSheet() : Table::fromText(text, options);
    const QList<TableRow> &rows = table.getRows();
    const auto singleCellCount =
        std::count_if(rows.begin(), rows.end(), [](const TableRow &row) { return row.getCells().size() == 1; });
    if (2 * singleCellCount <= rows.size() || (!source.getSheet() && !text.contains(u'"')) ||
        rows.last().getLine() > limits::CellCount)
        return table;
    QString lines;
    int line = 1;
    for (const TableRow &row : rows) {
        const QString rawText = row.getCells().join(table.getDelimiter().isNull() ? u';' : table.getDelimiter());
        const int lineBreakCount = std::max(row.getLine() - line, lines.isEmpty() ? 0 : 1);
        lines += QString(lineBreakCount, u'\n') + rawText;
        line += lineBreakCount + static_cast<int>(rawText.count(u'\n'));
    }
    return Table::fromText(lines, options);
}

/** Gives `table` one column for each alternative and one for the key, if it stores them otherwise. */
Table normalizeColumns(const Table &table)
{
    return convertWeightsToKeyColumn(splitPackedAlternatives(table));
}

/** Accounts for the lines that start no row: records of delimiters only, "sep=", and the rest of multi-line cells. */
void markEmptyRecords(const Table &table, int lineCount, BankBuilder &builder)
{
    int previousLine = 0;
    for (const TableRow &row : table.getRows()) {
        builder.markLines(previousLine + 1, row.getLine() - 1, LineRole::Markup);
        previousLine = row.getLine();
    }
    builder.markLines(previousLine + 1, lineCount, LineRole::Markup);
}

} // namespace

FormatConfidence ColumnFormat::detectFormat(const ParserInput &source) const
{
    if (startsWithJson(source.getPrefix()))
        return FormatConfidence::NoMatch;
    const Table table = normalizeColumns(parseSourceTable(source, source.getPrefix(), {}));
    const ColumnLayout layout(table);
    const QList<TableRow> sample = layout.getBody().mid(0, 100);
    const auto wideRowCount = std::count_if(sample.begin(), sample.end(), [](const TableRow &row) {
        return row.getCells().size() > Question::MinAlternatives;
    });
    if (layout.isComplete() && (layout.getHeader() || 2 * wideRowCount >= sample.size()))
        return FormatConfidence::Certain;
    return layout.getHeader() || layout.isComplete() || 2 * wideRowCount > sample.size() ? FormatConfidence::Possible
                                                                                         : FormatConfidence::NoMatch;
}

void ColumnFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    const Table table = normalizeColumns(parseSourceTable(source, source.getText(), builder.getOptions()));
    if (!source.getSheet())
        markEmptyRecords(table, static_cast<int>(source.getText().count(u'\n')) + 1, builder);
    ColumnReader(table, builder).read();
}

} // namespace duelo
