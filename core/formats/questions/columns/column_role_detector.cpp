#include "core/formats/questions/columns/column_role_detector.h"

#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/answer_key.h"
#include "core/formats/questions/columns/column_header.h"
#include "core/model/question/question.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>

namespace duelo {
namespace {

template <typename Predicate>
double computeCellRatio(const QStringList &cells, Predicate predicate)
{
    return cells.isEmpty() ? 0
                           : static_cast<double>(std::count_if(cells.begin(), cells.end(), predicate)) /
                                 static_cast<double>(cells.size());
}

double computeDistinctRatio(const QStringList &cells)
{
    return static_cast<double>(QSet<QString>(cells.begin(), cells.end()).size()) /
           static_cast<double>(std::max<qsizetype>(cells.size(), 1));
}

bool isIntegerCell(const QString &cell)
{
    return AnswerKey::parseInteger(cell).has_value();
}

} // namespace

ColumnRoleDetector::ColumnRoleDetector(const QList<TableRow> &rows)
{
    constexpr int SampledRowCount = 100;
    constexpr int MaxColumnCount = 40;
    for (const TableRow &row : rows.mid(0, 2 * SampledRowCount)) {
        if (row.getCells().size() > Question::MinAlternatives && m_rows.size() < SampledRowCount) {
            m_rows.append(row);
            m_columnCount = std::max(m_columnCount, std::min<qsizetype>(row.getCells().size(), MaxColumnCount));
        }
    }
}

QList<ColumnRole> ColumnRoleDetector::detectRoles() const
{
    constexpr int MinAlternativeCount = 3;
    QList<ColumnRole> roles(m_columnCount, ColumnRole::Ignored);
    QList<qsizetype> candidates(std::max<qsizetype>(m_columnCount - MinAlternativeCount, 0));
    std::iota(candidates.begin(), candidates.end(), 0);
    const qsizetype statement = findStatementColumn(candidates);
    if (statement < 0)
        return roles;
    roles[statement] = ColumnRole::Statement;

    qsizetype key = -1;
    QList<qsizetype> alternatives = findAlternativeColumns(statement + 1, m_columnCount);
    double bestScore = 0;
    for (qsizetype column = 0; column < m_columnCount; ++column) {
        const bool followsAlternatives = column > statement + 1;
        const QList<qsizetype> otherColumns = findAlternativesForKey(statement, column);
        if (column == statement || otherColumns.size() < MinAlternativeCount ||
            otherColumns.size() > Question::MaxAlternatives)
            continue;
        const AnswerKey candidate(m_rows, column, otherColumns);
        const double filledRatio =
            static_cast<double>(getNonEmptyCells(column).size()) / static_cast<double>(m_rows.size());
        // IDs and levels are also small integers, and precede the statement more often than keys do.
        const bool isNumber = candidate.getKind() == KeyKind::Number;
        const bool isId = isNumber && column < statement && computeDistinctRatio(getNonEmptyCells(column)) == 1;
        const double score = candidate.getMatchRatio() * filledRatio + (isNumber ? 0 : 0.3) +
                             (followsAlternatives ? 0.25 : 0) -
                             (otherColumns.size() < Question::MinAlternatives ? 0.2 : 0);
        if (!isId && candidate.getMatchRatio() * filledRatio >= 0.5 && score > bestScore + 0.15) {
            bestScore = score;
            key = column;
            alternatives = otherColumns;
        }
    }
    for (const qsizetype column : alternatives)
        roles[column] = ColumnRole::Alternative;
    if (key >= 0)
        roles[key] = ColumnRole::Key;
    return roles;
}

QList<qsizetype> ColumnRoleDetector::findAlternativesForKey(qsizetype statement, qsizetype key) const
{
    return key > statement + 1 ? findAlternativeColumns(statement + 1, key)
                               : findAlternativeColumns(std::max(key, statement) + 1, m_columnCount);
}

qsizetype ColumnRoleDetector::findStatementColumn(const QList<qsizetype> &candidates) const
{
    qsizetype bestColumn = -1;
    double bestScore = -1;
    for (const qsizetype column : candidates) {
        const QStringList cells = getNonEmptyCells(column);
        const double questionRatio = computeCellRatio(cells, [](const QString &cell) {
            return cell.contains(u'?') || cell.endsWith(u':') || cell.endsWith(u'=');
        });
        const double phraseRatio = computeCellRatio(cells, [](const QString &cell) { return cell.contains(u' '); });
        const double score = cells.isEmpty() ? -0.5
                                             : 3 * questionRatio + phraseRatio + computeDistinctRatio(cells) -
                                                   2 * computeCellRatio(cells, isIntegerCell);
        // Alternatives may also be long, so a later column must exceed the best score by a margin.
        if (bestColumn < 0 || score > bestScore + 0.4) {
            bestScore = score;
            bestColumn = column;
        }
    }
    return bestColumn;
}

bool ColumnRoleDetector::hasPhrases(qsizetype column) const
{
    return computeCellRatio(getNonEmptyCells(column), [](const QString &cell) { return cell.contains(u' '); }) > 0.5;
}

bool ColumnRoleDetector::resemblesSample(const TableRow &row) const
{
    const auto isQuestion = [](const QString &cell) { return cell.endsWith(u'?') && cell.count(u' ') > 1; };
    const QList<ColumnRole> roles = detectRoles();
    if (!roles.contains(ColumnRole::Statement))
        return std::ranges::any_of(row.getCells(), isQuestion);
    const QString statement = row.getCell(roles.indexOf(ColumnRole::Statement));
    if (isQuestion(statement))
        return true;
    if (statement.isEmpty() || ColumnHeader(statement).getRole() != ColumnRole::Ignored)
        return false;
    if (statement.contains(u'?') || statement.endsWith(u'=') || statement.count(u' ') > 3)
        return true;
    QList<qsizetype> alternatives;
    for (qsizetype column = 0; column < roles.size(); ++column) {
        if (roles[column] == ColumnRole::Alternative)
            alternatives.append(column);
    }
    return roles.contains(ColumnRole::Key) &&
           AnswerKey(m_rows, roles.indexOf(ColumnRole::Key), alternatives).isValid(row);
}

double ColumnRoleDetector::getDistinctRatio(qsizetype column) const
{
    return computeDistinctRatio(getNonEmptyCells(column));
}

QStringList ColumnRoleDetector::getNonEmptyCells(qsizetype column) const
{
    QStringList cells;
    for (const TableRow &row : m_rows) {
        if (!row.getCell(column).isEmpty())
            cells.append(row.getCell(column));
    }
    return cells;
}

QList<qsizetype> ColumnRoleDetector::findAlternativeColumns(qsizetype first, qsizetype end) const
{
    QList<qsizetype> columns;
    for (qsizetype column = first; column < end; ++column) {
        if (std::any_of(m_rows.begin(), m_rows.end(),
                        [&](const TableRow &row) { return !row.getCell(column).isEmpty(); }))
            columns.append(column);
    }
    while (columns.size() > Question::MinAlternatives && isMetadataColumn(columns.first(), true, columns[1]))
        columns.removeFirst();
    while (columns.size() > Question::MinAlternatives && isMetadataColumn(columns.last(), false, columns.first()))
        columns.removeLast();
    return columns;
}

/** Whether `column`, adjacent to the alternatives, holds a level, a topic or a time limit. */
bool ColumnRoleDetector::isMetadataColumn(qsizetype column, bool isLeading, qsizetype neighbour) const
{
    static const QRegularExpression level("^(facil|medi[oa]|dificil|easy|medium|hard)$");
    const QStringList cells = getNonEmptyCells(column);
    const QStringList neighbourCells = getNonEmptyCells(neighbour);
    if (computeCellRatio(cells, [](const QString &cell) {
            return cell.size() < 10 && foldCaseAndAccents(cell).contains(level);
        }) > 0.8)
        return true;
    if (cells.size() > 2 && computeCellRatio(cells, isIntegerCell) > 0.9 &&
        computeCellRatio(neighbourCells, isIntegerCell) < 0.5)
        return true;
    // The last alternative often repeats across rows ("none of the above"); the first does not.
    return isLeading && cells.size() > 2 && computeDistinctRatio(cells) <= 0.5 &&
           computeDistinctRatio(neighbourCells) > 0.8;
}

bool isDataRow(const QList<TableRow> &rows, qsizetype index)
{
    constexpr int NeighbourCount = 100;
    return ColumnRoleDetector(rows.mid(index + 1, NeighbourCount) + rows.first(index)).resemblesSample(rows[index]);
}

} // namespace duelo
