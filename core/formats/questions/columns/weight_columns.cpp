#include "core/formats/questions/columns/weight_columns.h"

#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/column_header.h"
#include "core/formats/questions/columns/column_role_detector.h"
#include "core/model/question/question.h"
#include "core/model/question/true_false_kind.h"

#include <numeric>

namespace duelo {
namespace {

/** The weight in `cell`: its number, 100 for a true word, 0 for a false word or if empty; otherwise nullopt. */
std::optional<double> parseWeightCell(const QString &cell)
{
    bool isNumber = false;
    const double number = QString(cell).remove(u'%').replace(u',', u'.').toDouble(&isNumber);
    if (isNumber || cell.isEmpty())
        return number;
    const QString word = foldCaseAndAccents(cell.left(20));
    if (TrueFalseKind::parseTruthValue(word) == true || QStringList{"x", "s", "sim", "y", "yes"}.contains(word))
        return 100;
    if (TrueFalseKind::parseTruthValue(word) == false || QStringList{"n", "nao", "no"}.contains(word))
        return 0;
    return std::nullopt;
}

/**
 * The letters of the alternatives with full credit or, if there are none, with any credit. An invalid weight is
 * returned as "(text?)", so that the error message shows it.
 */
QString createKeyFromWeights(const TableRow &row, const QList<qsizetype> &weightColumns)
{
    const bool isPercent = std::ranges::any_of(
        weightColumns, [&](qsizetype column) { return parseWeightCell(row.getCell(column)).value_or(0) > 1; });
    QStringList fullCredit;
    QStringList anyCredit;
    for (int index = 0; index < weightColumns.size(); ++index) {
        const std::optional<double> weight = parseWeightCell(row.getCell(weightColumns[index]));
        if (!weight)
            return u'(' + row.getCell(weightColumns[index]) + "?)";
        if (*weight == (isPercent ? 100 : 1))
            fullCredit.append(getAlternativeLetter(index));
        if (*weight > 0)
            anyCredit.append(getAlternativeLetter(index));
    }
    // The prefix keeps a single letter from matching an alternative's text.
    const QStringList &letters = fullCredit.isEmpty() ? anyCredit : fullCredit;
    return letters.size() == 1 ? "Letra " + letters.first() : letters.join(", ");
}

/**
 * Replaces or inserts `header`, and replaces the first weight column with the key, so that rows keep their width and
 * misalignment stays detectable.
 */
Table replaceWeights(const Table &table, TableRow header, const QList<qsizetype> &weightColumns)
{
    for (const qsizetype column : weightColumns)
        header.setCell(column, column == weightColumns.first() ? "gabarito" : "-");
    Table result = table.copyWithoutRows();
    if (header.getLine() == 0)
        result.appendRow(header);
    for (const TableRow &row : table.getRows()) {
        QStringList cells = row.getCells();
        cells.resize(row.getFieldCount());
        if (row.getLine() > header.getLine() && weightColumns.first() < cells.size()) {
            const QString key = createKeyFromWeights(row, weightColumns);
            for (const qsizetype column : weightColumns) {
                if (column < cells.size())
                    cells[column] = column == weightColumns.first() ? key : QString();
            }
        }
        result.appendRow(row.getLine() == header.getLine() ? header : TableRow(row.getLine(), cells));
    }
    return result;
}

/** Converts a `table` with no header, whose alternatives alternate with words for true and false. */
Table convertUnlabeledFlags(const Table &table)
{
    const QList<TableRow> sample = table.getRows().mid(0, 100);
    const auto isFlagColumn = [&](qsizetype column) {
        qsizetype flagCount = 0;
        qsizetype cellCount = 0;
        for (const TableRow &row : sample) {
            cellCount += row.getCell(column).isEmpty() ? 0 : 1;
            flagCount += TrueFalseKind::parseTruthValue(row.getCell(column)) ? 1 : 0;
        }
        return flagCount > 0 && 10 * flagCount >= 9 * cellCount;
    };
    constexpr int MaxFirstColumn = 8;
    qsizetype first = 1;
    while (first < MaxFirstColumn && !isFlagColumn(first))
        ++first;
    QList<qsizetype> flagColumns;
    for (qsizetype column = first; flagColumns.size() < Question::MaxAlternatives && isFlagColumn(column); column += 2)
        flagColumns.append(column);
    if (flagColumns.size() < 2 || isFlagColumn(first + 1))
        return table;

    // The flags follow their alternatives if no text follows the last flag, and precede them if only one column
    // precedes the first flag. In any other table, both orders fit.
    const bool endsWithFlag = std::ranges::all_of(
        sample, [&](const TableRow &row) { return row.getCells().size() <= flagColumns.last() + 1; });
    const bool flagsFollow = endsWithFlag || (first == 2 && sample.first().getCell(0).endsWith(u'?'));
    if (flagsFollow == (first == 1))
        return table;
    QStringList names(flagColumns.last() + (flagsFollow ? 1 : 2), "-");
    QList<qsizetype> leadingColumns(first - (flagsFollow ? 1 : 0));
    std::iota(leadingColumns.begin(), leadingColumns.end(), 0);
    names[ColumnRoleDetector(sample).findStatementColumn(leadingColumns)] = "pergunta";
    for (qsizetype index = 0; index < flagColumns.size(); ++index)
        names[flagColumns[index] + (flagsFollow ? -1 : 1)] = getAlternativeLetter(index);
    return replaceWeights(table, TableRow(0, names), flagColumns);
}

} // namespace

Table convertWeightsToKeyColumn(const Table &table)
{
    static const QRegularExpression weightHeader(
        R"(^(?:(?:answer|option|choice|resposta|opcao|alternativa)[\W_]*\w?[\W_]*)?(?:fraction|fracao|peso|weight|grade|nota|(?:is|e)?[\W_]*corre[ct]+[ao]?)[\W_]*\w?$)");
    const auto isWeightHeader = [](const QString &cell) {
        return cell.size() < 40 && foldCaseAndAccents(cell).contains(weightHeader);
    };
    const QList<TableRow> &rows = table.getRows();
    const auto searchEnd = rows.begin() + std::min<qsizetype>(rows.size(), 10);
    const auto header = std::find_if(rows.begin(), searchEnd, [&](const TableRow &row) {
        return std::ranges::count_if(row.getCells().mid(0, 100), isWeightHeader) > 1 &&
               !isDataRow(rows, &row - rows.data());
    });
    if (header == searchEnd)
        return convertUnlabeledFlags(table);
    QList<qsizetype> weightColumns;
    QList<qsizetype> answerColumns;
    QStringList names = header->getCells().mid(0, 100);
    for (qsizetype i = 0; i < names.size(); ++i) {
        const ColumnRole role = ColumnHeader(names[i]).getRole();
        if (isWeightHeader(names[i]))
            weightColumns.append(i);
        else if (role == ColumnRole::Alternative || role == ColumnRole::Key)
            answerColumns.append(i);
    }
    if (weightColumns.size() != answerColumns.size() || weightColumns.size() > Question::MaxAlternatives)
        return table;

    for (qsizetype index = 0; index < weightColumns.size(); ++index)
        names[answerColumns[index]] = getAlternativeLetter(index);
    return replaceWeights(table, TableRow(header->getLine(), names), weightColumns);
}

} // namespace duelo
