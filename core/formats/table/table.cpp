#include "core/formats/table/table.h"

#include "core/files/file_error.h"
#include "core/files/input_file.h"
#include "core/files/text/csv_scanner.h"
#include "core/files/text/decoded_text.h"
#include "core/files/text/text_utils.h"
#include "core/formats/table/workbook.h"

#include <QMap>

#include <algorithm>

namespace duelo {
namespace {

constexpr int DelimiterSampleRowCount = 60;
constexpr int DelimiterSampleLength = 100'000;

/** Limits multi-line cells, so that an unclosed quote does not consume all rows up to a later quote. */
bool isValidQuotedCell(QStringView body, QStringView tail)
{
    return tail.isEmpty() && (body.size() <= 4 * limits::StatementLength || !body.contains(u'\n'));
}

/** Scores `delimiter` by how many of the first rows of `sample` have the same field count. */
double scoreDelimiter(QStringView sample, QChar delimiter)
{
    QMap<qsizetype, int> rowCountByWidth;
    double penalty = 0;
    CsvScanner scanner(sample);
    for (int rows = 0; rows < DelimiterSampleRowCount && scanner.readNextRecord(delimiter);) {
        const std::vector<CsvField> &fields = scanner.getFields();
        if (scanner.getRecord().trimmed().isEmpty())
            continue;
        ++rows;
        ++rowCountByWidth[std::ssize(fields)];
        // Signs of a wrong delimiter: a leading space (a comma in prose), or an unbalanced quote.
        const auto suspiciousCount = std::count_if(fields.begin(), fields.end(), [](const CsvField &field) {
            return !field.isQuoted() &&
                   (field.getRawText().startsWith(u' ') || field.getRawText().count(u'"') % 2 != 0);
        });
        penalty += 0.4 * static_cast<double>(suspiciousCount) / static_cast<double>(fields.size());
    }
    double best = 0;
    for (auto width = rowCountByWidth.cbegin(); width != rowCountByWidth.cend(); ++width) {
        // Hand-written rows vary in width: those with one or two extra cells have half weight.
        const double rows =
            width.value() + 0.5 * (rowCountByWidth.value(width.key() + 1) + rowCountByWidth.value(width.key() + 2));
        if (width.key() > 1)
            best = std::max(best,
                            std::max(rows - penalty, 0.1) * static_cast<double>(std::min<qsizetype>(width.key(), 6)));
    }
    return best;
}

QChar detectDelimiter(QStringView text)
{
    QChar best = u',';
    double bestScore = 0;
    for (const QChar delimiter : QStringView(u"\t;,|")) {
        const QStringView sample = text.left(DelimiterSampleLength);
        if (const double score = sample.contains(delimiter) ? scoreDelimiter(sample, delimiter) : 0;
            score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

QStringList getRecordCells(const CsvScanner &scanner)
{
    const std::vector<CsvField> &fields = scanner.getFields();
    QStringList cells;
    cells.reserve(std::ssize(fields));
    std::transform(fields.begin(), fields.end(), std::back_inserter(cells), std::mem_fn(&CsvField::getText));
    return cells;
}

/** The index of the first field that starts with a space and a lowercase letter, unless most start with a space; or -1.
 */
qsizetype findSplitField(const std::vector<CsvField> &fields)
{
    const auto startsWithSpace = [](const CsvField &field) { return field.getRawText().startsWith(u' '); };
    const auto split = std::ranges::find_if(fields, [&](const CsvField &field) {
        return startsWithSpace(field) && field.getRawText().size() > 2 && field.getRawText()[1].isLower();
    });
    if (split == fields.end() || 2 * std::ranges::count_if(fields, startsWithSpace) >= std::ssize(fields))
        return -1;
    return split - fields.begin();
}

} // namespace

TableRow::TableRow(int line, QStringList cells, QList<int> dateColumns)
    : m_line(line), m_cells(std::move(cells)), m_dateColumns(std::move(dateColumns)), m_fieldCount(m_cells.size())
{
    for (QString &cell : m_cells)
        cell = normalizeText(std::move(cell));
    while (!m_cells.isEmpty() && m_cells.last().isEmpty())
        m_cells.removeLast();
    if (m_fieldCount > 2 * m_cells.size())
        m_cells.squeeze();
}

void TableRow::setCell(qsizetype column, const QString &text)
{
    m_cells.resize(std::max(m_cells.size(), column + 1));
    m_cells[column] = text;
    m_fieldCount = std::max(m_fieldCount, m_cells.size());
}

QList<Table> Table::readFile(const QString &path, const ReadOptions &options)
{
    const QByteArray bytes = InputFile::read(path);
    if (ZipArchive::isZip(bytes))
        return Workbook::read(bytes, options, Workbook::HiddenCells::Include);
    return {fromText(DecodedText(bytes, options.getEncoding()).getText(), options)};
}

Table Table::fromText(QStringView text, const ReadOptions &options, QChar delimiter)
{
    CsvScanner scanner(text, isValidQuotedCell);
    Table table;
    delimiter = delimiter.isNull() ? scanner.getDeclaredDelimiter() : delimiter;
    table.m_delimiter = delimiter.isNull() ? detectDelimiter(text) : delimiter;
    while (scanner.readNextRecord(table.m_delimiter)) {
        if (scanner.getLine() % 1024 == 0)
            options.throwIfCancelled();
        if (scanner.getRecord().isEmpty())
            continue;
        TableRow row(scanner.getLine(), getRecordCells(scanner));
        if (table.m_delimiter == u',')
            row.setSplitColumn(findSplitField(scanner.getFields()));
        table.appendRow(std::move(row));
    }
    return table;
}

void Table::addHiddenLine(int line)
{
    if (m_hiddenLines.size() >= limits::RowCount)
        throw FileError::createTooManyQuestions();
    m_hiddenLines.append(line);
}

qint64 Table::fillDown(qsizetype column, int firstLine, int lastLine)
{
    auto row = std::ranges::lower_bound(m_rows, firstLine, {}, &TableRow::getLine);
    const QString text = row != m_rows.end() && row->getLine() == firstLine ? row->getCell(column) : QString();
    qint64 characterCount = 0;
    if (text.isEmpty())
        return 0;
    for (++row; row != m_rows.end() && row->getLine() <= lastLine; ++row) {
        m_cellCount += std::max<qsizetype>(column + 1 - row->getCells().size(), 0);
        if (m_cellCount > limits::CellCount)
            throw FileError::createTooManyCells();
        row->setCell(column, text);
        characterCount += text.size();
    }
    return characterCount;
}

Table Table::copyWithoutRows() const
{
    Table empty = *this;
    empty.m_rows.clear();
    empty.m_cellCount = 0;
    return empty;
}

void Table::appendRow(TableRow row)
{
    if (row.getCells().isEmpty())
        return;
    if (m_rows.size() >= limits::RowCount)
        throw FileError::createTooManyQuestions();
    m_cellCount += row.getCells().size();
    if (m_cellCount > limits::CellCount)
        throw FileError::createTooManyCells();
    m_rows.append(std::move(row));
}

} // namespace duelo
