#include "core/formats/questions/columns/column_layout.h"

#include "core/bank/note.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/answer_key.h"
#include "core/formats/questions/columns/column_role_detector.h"
#include "core/model/question/true_false_kind.h"

#include <QMap>

#include <algorithm>

namespace duelo {
namespace {

constexpr int HeaderSearchRows = 30;
constexpr int HeaderSearchColumns = 100;

QList<ColumnHeader> parseColumnHeaders(const TableRow &row)
{
    QList<ColumnHeader> headers;
    for (const QString &cell : row.getCells().mid(0, HeaderSearchColumns))
        headers.append(ColumnHeader(cell));
    return headers;
}

/** The number of recognized headers; 0 unless they cover two of statement, alternatives and key. */
qsizetype scoreHeaders(const QList<ColumnHeader> &headers)
{
    const auto count = [&](ColumnRole role) {
        return std::count_if(headers.begin(), headers.end(),
                             [&](const ColumnHeader &header) { return header.getRole() == role; });
    };
    const int requiredRoleCount = (count(ColumnRole::Statement) > 0 ? 1 : 0) +
                                  (count(ColumnRole::Alternative) > 1 ? 1 : 0) + (count(ColumnRole::Key) > 0 ? 1 : 0);
    return requiredRoleCount < 2 ? 0 : headers.size() - count(ColumnRole::Ignored);
}

/** Merges a two-row header, such as "Alternativas" in `upper` and "A", "B", "C", "D" in `lower`. */
TableRow mergeHeaderRows(const TableRow &upper, const TableRow &lower)
{
    QStringList cells;
    for (qsizetype i = 0; i < std::max(upper.getCells().size(), lower.getCells().size()); ++i)
        cells.append(lower.getCell(i).isEmpty() ? upper.getCell(i) : lower.getCell(i));
    return {lower.getLine(), cells};
}

/** Removes the empty cells of `header` if they are stray delimiters: no row of `sample` has fields for them. */
TableRow removeHeaderGaps(const TableRow &header, const QList<TableRow> &sample)
{
    QStringList cells = header.getCells();
    cells.removeAll(QString());
    const auto hasNoGaps = [&](const TableRow &row) { return row.getFieldCount() == cells.size(); };
    return std::ranges::all_of(sample, hasNoGaps) ? TableRow(header.getLine(), cells) : header;
}

} // namespace

ColumnLayout::ColumnLayout(const Table &table, const QList<ColumnRole> &roles) : m_isUserDefined(!roles.isEmpty())
{
    findHeader(table);
    if (!roles.isEmpty())
        m_roles = roles;
    else if (m_header)
        assignRolesFromHeader();
    else if (isBooleanColumn(1) &&
             std::ranges::all_of(m_body.mid(0, 100), [](const TableRow &row) { return row.getCells().size() <= 3; }))
        m_roles = {ColumnRole::Statement, ColumnRole::Key};
    else
        m_roles = ColumnRoleDetector(m_body).detectRoles();
    if (!m_isUserDefined && !m_header)
        m_isStatementGuessed = m_areAlternativesGuessed = m_isKeyGuessed = true;
    orderAlternatives();
    for (qsizetype column = 0; column < m_headers.size(); ++column) {
        if (Note::parseFieldName(m_header->getCell(column)) == u"nivel")
            m_levelColumn = column;
        if (foldCaseAndAccents(m_header->getCell(column)) == u"linguagem")
            m_languageColumn = column;
    }
}

bool ColumnLayout::lacksOnlyKey() const
{
    return !isComplete() && findColumn(ColumnRole::Statement) >= 0 && m_alternativeColumns.size() > 1;
}

void ColumnLayout::markFirstAlternativeRight()
{
    m_roles[findColumn(ColumnRole::Alternative)] = ColumnRole::RightAnswer;
    orderAlternatives();
}

/** Whether most of the first 100 rows have a word for true or false in `column`. */
bool ColumnLayout::isBooleanColumn(qsizetype column) const
{
    const QList<TableRow> sample = m_body.mid(0, 100);
    const auto hasBoolean = [&](const TableRow &row) {
        return TrueFalseKind::parseTruthValue(row.getCell(column)).has_value();
    };
    return 2 * std::ranges::count_if(sample, hasBoolean) > sample.size();
}

bool ColumnLayout::isComplete() const
{
    if (m_alternativeColumns.isEmpty())
        return findColumn(ColumnRole::Statement) >= 0 && isBooleanColumn(findColumn(ColumnRole::Key));
    return findColumn(ColumnRole::Statement) >= 0 && findColumn(ColumnRole::Alternative) >= 0 &&
           (findColumn(ColumnRole::Key) >= 0 || findColumn(ColumnRole::RightAnswer) >= 0);
}

QList<qsizetype> ColumnLayout::findOtherKeyColumns() const
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < m_roles.size() && !m_isUserDefined; ++column) {
        const bool hasKeyHeader = column < m_headers.size() && m_headers[column].getRole() == ColumnRole::Key;
        if ((m_roles[column] == ColumnRole::Ignored && (hasKeyHeader || m_isKeyGuessed)) ||
            (m_roles[column] == ColumnRole::Alternative && m_isKeyGuessed && m_areAlternativesGuessed))
            columns.append(column);
    }
    return columns;
}

bool ColumnLayout::isTemplate() const
{
    return std::any_of(m_headers.begin(), m_headers.end(), std::mem_fn(&ColumnHeader::isTemplateHeader));
}

bool ColumnLayout::isZeroBased() const
{
    const qsizetype first = m_alternativeColumns.value(0, -1);
    return first >= 0 && first < m_headers.size() && m_headers[first].getOrdinal() == 0;
}

QList<Column> ColumnLayout::getColumns() const
{
    const QList<TableRow> sample = m_body.mid(0, 5);
    qsizetype width = std::max(m_roles.size(), m_headers.size());
    for (const TableRow &row : sample)
        width = std::max(width, std::min<qsizetype>(row.getCells().size(), HeaderSearchColumns));
    QList<Column> result;
    for (qsizetype i = 0; i < width; ++i) {
        QStringList cells;
        for (const TableRow &row : sample)
            cells.append(row.getCell(i));
        result.append({m_header ? m_header->getCell(i) : QString(), cells, m_roles.value(i, ColumnRole::Ignored)});
    }
    return result;
}

void ColumnLayout::findHeader(const Table &table)
{
    const QList<TableRow> &rows = table.getRows();
    m_body = rows;
    for (qsizetype i = 0; i < std::min<qsizetype>(rows.size(), HeaderSearchRows); ++i) {
        const qsizetype score = scoreHeaders(parseColumnHeaders(rows[i]));
        if (score == 0 || isDataRow(rows, i))
            continue;
        const bool hasTwoRows = i + 1 < rows.size() &&
                                scoreHeaders(parseColumnHeaders(mergeHeaderRows(rows[i], rows[i + 1]))) > score &&
                                !isDataRow(rows, i + 1);
        m_header = hasTwoRows ? mergeHeaderRows(rows[i], rows[i + 1]) : rows[i];
        m_preamble = rows.first(i);
        m_body = rows.sliced(i + (hasTwoRows ? 2 : 1));
        if (!table.getDelimiter().isNull())
            m_header = removeHeaderGaps(*m_header, m_body.mid(0, 100));
        m_headers = parseColumnHeaders(*m_header);
        return;
    }
}

void ColumnLayout::assignRolesFromHeader()
{
    for (const ColumnHeader &header : m_headers)
        m_roles.append(header.getRole());
    // "Questão" may hold the number and "Enunciado" the text.
    const ColumnRoleDetector detector(m_body);
    QList<qsizetype> candidates = findColumns(ColumnRole::Statement);
    if (candidates.isEmpty()) {
        candidates = findColumns(ColumnRole::Ignored);
        candidates.removeIf([&](qsizetype column) { return !detector.hasPhrases(column); });
        m_isStatementGuessed = true;
    }
    assignUniqueRole(ColumnRole::Statement, detector.findStatementColumn(candidates));
    assignUniqueRole(ColumnRole::Topic, findColumn(ColumnRole::Topic));
    assignUniqueRole(ColumnRole::Explanation, findColumn(ColumnRole::Explanation));
    if (findColumn(ColumnRole::Alternative) < 0 && isBooleanColumn(findColumn(ColumnRole::Key)))
        return;
    inferAlternativeColumns();
    selectKeyColumn();
}

void ColumnLayout::assignUniqueRole(ColumnRole role, qsizetype keptColumn)
{
    std::replace(m_roles.begin(), m_roles.end(), role, ColumnRole::Ignored);
    if (keptColumn >= 0)
        m_roles[keptColumn] = role;
}

/** If the header labels at most one alternative, infers more among the columns with unrecognized headers. */
void ColumnLayout::inferAlternativeColumns()
{
    const QList<qsizetype> labeledColumns = findColumns(ColumnRole::Alternative);
    if (labeledColumns.size() > 1)
        return;
    m_areAlternativesGuessed = true;
    const QList<ColumnRole> inferredRoles = ColumnRoleDetector(m_body).detectRoles();
    m_roles.resize(std::max(m_roles.size(), inferredRoles.size()), ColumnRole::Ignored);
    for (qsizetype i = 0; i < inferredRoles.size(); ++i) {
        if (m_roles[i] == ColumnRole::Ignored && inferredRoles[i] == ColumnRole::Alternative)
            m_roles[i] = ColumnRole::Alternative;
    }
}

void ColumnLayout::selectKeyColumn()
{
    orderAlternatives();
    const QList<qsizetype> labeledColumns = findColumns(ColumnRole::Key);
    if (!labeledColumns.isEmpty() &&
        std::any_of(m_headers.begin(), m_headers.end(), std::mem_fn(&ColumnHeader::isWrongAnswer))) {
        assignUniqueRole(ColumnRole::Key, -1);
        m_roles[labeledColumns.first()] = ColumnRole::RightAnswer;
        return;
    }
    // Without a key header, a numeric column is more likely a level than a key.
    qsizetype key = labeledColumns.value(0, -1);
    double bestScore = labeledColumns.isEmpty() ? 0.8 : 0;
    const QList<TableRow> sample = m_body.mid(0, 200);
    for (const qsizetype column : labeledColumns.isEmpty() ? findColumns(ColumnRole::Ignored) : labeledColumns) {
        const AnswerKey candidate(sample, column, m_alternativeColumns);
        const bool isNumber = candidate.getKind() == KeyKind::Number;
        if (const double score = candidate.getMatchRatio() - (isNumber ? 0.01 : 0);
            score > bestScore && !(isNumber && labeledColumns.isEmpty())) {
            bestScore = score;
            key = column;
        }
    }
    assignUniqueRole(ColumnRole::Key, key);
    m_isKeyGuessed = key >= 0 && labeledColumns.isEmpty();
    if (key >= 0 && !m_isKeyGuessed && bestScore < 0.5)
        detectRightAnswerColumn(key, sample);
}

/**
 * A `key` column that refers to no alternative holds the right answer's text. That is certain only if it completes
 * three alternatives, in rows as wide as the header, and no alternative resembles it.
 */
void ColumnLayout::detectRightAnswerColumn(qsizetype key, const QList<TableRow> &sample)
{
    const auto isPhrase = [&](const TableRow &row) {
        return row.getCell(key).size() > 1 && !AnswerKey::isKeyList(row.getCell(key));
    };
    const auto isSuspect = [&](const TableRow &row) {
        const QString answer = row.getCell(key);
        return row.getCells().size() > m_header->getFieldCount() ||
               std::ranges::any_of(m_alternativeColumns, [&](qsizetype column) {
                   return answer.size() > 2 && row.getCell(column).contains(answer, Qt::CaseInsensitive);
               });
    };
    const bool isFourth = findColumns(ColumnRole::Alternative).size() == Question::MinAlternatives - 1;
    const auto phraseCount = std::ranges::count_if(sample, isPhrase);
    const bool matchesAlternative = AnswerKey(sample, key, m_alternativeColumns).getMatchRatio() > 0;
    if (isFourth ? phraseCount == 0 && sample.size() > 1 : phraseCount < 2 || matchesAlternative)
        return;
    m_roles[key] = ColumnRole::RightAnswer;
    m_isKeyGuessed = !isFourth || 5 * std::ranges::count_if(sample, isSuspect) > sample.size();
}

void ColumnLayout::orderAlternatives()
{
    m_alternativeColumns = findColumns(ColumnRole::Alternative);
    if (const QList<qsizetype> right = findColumns(ColumnRole::RightAnswer); !right.isEmpty()) {
        m_alternativeColumns.append(right);
        std::sort(m_alternativeColumns.begin(), m_alternativeColumns.end());
        return;
    }
    // Keys refer to the letters or numbers in the headers, regardless of the column order.
    QMap<int, qsizetype> byOrdinal;
    for (const qsizetype column : m_alternativeColumns)
        byOrdinal.insert(column < m_headers.size() ? m_headers[column].getOrdinal() : -1, column);
    if (byOrdinal.isEmpty() || byOrdinal.size() < m_alternativeColumns.size() || byOrdinal.firstKey() < 0 ||
        byOrdinal.lastKey() > 2 * Question::MaxAlternatives)
        return;
    m_alternativeColumns.clear();
    for (int ordinal = std::min(byOrdinal.firstKey(), 1); ordinal <= byOrdinal.lastKey(); ++ordinal)
        m_alternativeColumns.append(byOrdinal.value(ordinal, -1));
}

QList<qsizetype> ColumnLayout::findColumns(ColumnRole role) const
{
    QList<qsizetype> matchingColumns;
    for (qsizetype i = 0; i < m_roles.size(); ++i) {
        if (m_roles[i] == role)
            matchingColumns.append(i);
    }
    return matchingColumns;
}

} // namespace duelo
