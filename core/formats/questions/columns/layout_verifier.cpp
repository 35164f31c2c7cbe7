#include "core/formats/questions/columns/layout_verifier.h"

#include "core/formats/questions/columns/column_role_detector.h"
#include "core/model/question/true_false_kind.h"

#include <algorithm>
#include <ranges>

namespace duelo {
namespace {

constexpr int ConflictSampleRowCount = 500;

/** Whether words for true and false alternate with other cells of `row`, as the flags of alternatives do. */
bool hasAlternatingFlags(const TableRow &row)
{
    const auto isFlag = [&](qsizetype column) {
        return TrueFalseKind::parseTruthValue(row.getCell(column)).has_value();
    };
    return std::ranges::any_of(std::views::iota(qsizetype(0), row.getCells().size()), [&](qsizetype column) {
        return isFlag(column) && !isFlag(column + 1) && isFlag(column + 2);
    });
}

template <typename Predicate>
bool holdsForMostRows(const QList<TableRow> &rows, Predicate predicate)
{
    const QList<TableRow> sample = rows.mid(0, ConflictSampleRowCount);
    return 2 * std::ranges::count_if(sample, predicate) > sample.size();
}

} // namespace

void LayoutVerifier::verify(const ResolvedKey *key, bool hasHiddenColumns) const
{
    const qsizetype keyNumber = m_layout.findColumn(key ? ColumnRole::Key : ColumnRole::RightAnswer) + 1;
    QString cause;
    if (m_layout.isKeyGuessed() && (!key || !isKeyValidThroughout(*key)))
        cause = tr("Column %1 may hold the right answers, but its cells do not prove it.").arg(keyNumber);
    else if (const qsizetype other = key ? findConflictingKeyColumn() : -1; other >= 0)
        cause =
            tr("Columns %1 and %2 could both hold the right answers, and they disagree.").arg(keyNumber).arg(other + 1);
    else if (key && m_layout.areAlternativesGuessed() &&
             (holdsForMostRows(m_rows, hasAlternatingFlags) ||
              (key->getKind() != KeyKind::Text && (hasHiddenColumns || !areAlternativesCertain(*key)))))
        cause = tr("It is not clear which columns hold the alternatives, and the keys depend on that.");
    if (!cause.isEmpty())
        throw FileError(
            "unknown-columns",
            tr("%1 Confirm the columns in \"How it was read\", or use a header such as: question, A, B, C, D, correct")
                .arg(cause));
}

/** The first row may be an unknown header. One key in 20 may be a typing error, which is reported with its row. */
bool LayoutVerifier::isKeyValidThroughout(const ResolvedKey &key) const
{
    const qsizetype column = m_layout.findColumn(ColumnRole::Key);
    const auto isInvalid = [&](const TableRow &row) {
        return !row.getCell(column).isEmpty() && key.findIndexes(row).isEmpty();
    };
    const QList<TableRow> rows = m_rows.isEmpty() || isDataRow(m_rows, 0) ? m_rows : m_rows.sliced(1);
    return 20 * std::ranges::count_if(rows, isInvalid) <= rows.size() &&
           (key.getKind() != KeyKind::Number || !isAscending(column));
}

/** If no key selects the last alternative, the first column may be a topic, which would shift every key. */
bool LayoutVerifier::areAlternativesCertain(const ResolvedKey &key) const
{
    const QList<qsizetype> &columns = m_layout.getAlternativeColumns();
    const auto selectsLast = [&](const TableRow &row) { return key.findIndexes(row).contains(columns.size() - 1); };
    if (std::ranges::any_of(m_rows, selectsLast))
        return true;
    const ColumnRoleDetector detector(m_rows);
    const bool repeatsLikeTopic =
        detector.getDistinctRatio(columns.first()) < 0.7 * detector.getDistinctRatio(columns.last());
    return columns.size() <= Question::MinAlternatives && !repeatsLikeTopic;
}

/** Another column that fits as the key and selects different alternatives, or -1. */
qsizetype LayoutVerifier::findConflictingKeyColumn() const
{
    const QList<qsizetype> candidates = m_layout.findOtherKeyColumns();
    if (candidates.isEmpty())
        return -1;
    // The first row may be a header that was not recognized.
    const QList<TableRow> sample =
        m_rows.mid(!m_layout.getHeader() && m_rows.size() > 2 ? 1 : 0, ConflictSampleRowCount);
    const AnswerKey key(sample, m_layout.findColumn(ColumnRole::Key), m_layout.getAlternativeColumns());
    const ColumnRoleDetector detector(sample);
    for (const qsizetype column : candidates) {
        QList<qsizetype> alternatives = m_layout.getAlternativeColumns();
        alternatives.removeAll(column);
        if (isConflicting(key, column, alternatives, sample))
            return column;
        // With another key column, the present one may be an alternative.
        alternatives = detector.findAlternativesForKey(m_layout.findColumn(ColumnRole::Statement), column);
        if (m_layout.areAlternativesGuessed() && isConflicting(key, column, alternatives, sample))
            return column;
    }
    return -1;
}

/** Whether `column`, as a key to `alternatives`, fits `sample` and disagrees with `key`. */
bool LayoutVerifier::isConflicting(const AnswerKey &key, qsizetype column, const QList<qsizetype> &alternatives,
                                   const QList<TableRow> &sample) const
{
    const AnswerKey other(sample, column, alternatives);
    const auto validCount = std::ranges::count_if(sample, [&](const TableRow &row) { return other.isValid(row); });
    if (alternatives.size() < 2 ||
        static_cast<double>(validCount) < AnswerKey::MinFitRatio * static_cast<double>(sample.size()))
        return false;
    if (m_layout.isKeyGuessed() && other.getKind() == KeyKind::Number) {
        // Ids and levels are also small integers. A key of letters or texts outweighs them, unless the alternatives
        // are single characters too, or the key is a letter and the numbers span the alternatives.
        const auto breaksSequence = [&](const TableRow &row, const TableRow &next) {
            return row.getCell(column).toInt() + 1LL != next.getCell(column).toInt();
        };
        const bool isId = column < m_layout.findColumn(ColumnRole::Statement) &&
                          std::ranges::adjacent_find(sample, breaksSequence) == sample.end();
        const bool hasShortAlternatives = holdsForMostRows(sample, [&](const TableRow &row) {
            return row.getCell(m_layout.getAlternativeColumns().first()).size() == 1;
        });
        const bool isOutweighed =
            key.getKind() == KeyKind::Text || (key.getKind() == KeyKind::Letter && !other.getEvidentBase());
        if (isId || isAscending(column) || (isOutweighed && !hasShortAlternatives))
            return false;
        if (!other.getEvidentBase())
            return true; // One of its two bases disagrees.
    }
    return (m_layout.isKeyGuessed() && other.isAmbiguousWithText()) || !key.agreesWith(other, sample);
}

/** Whether the numbers in `column` never decrease over enough rows to rule out chance, as levels do. */
bool LayoutVerifier::isAscending(qsizetype column) const
{
    constexpr int MinRowCount = 8;
    const auto getNumber = [&](const TableRow &row) { return AnswerKey::parseInteger(row.getCell(column)); };
    return m_rows.size() >= MinRowCount && getNumber(m_rows[1]) < getNumber(m_rows.last()) &&
           std::ranges::is_sorted(m_rows, {}, getNumber);
}

} // namespace duelo
