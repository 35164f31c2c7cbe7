#pragma once

#include "core/bank/key_example.h"
#include "core/formats/table/table.h"

namespace duelo {

/** How a key column identifies the right alternative. */
enum class KeyKind {
    Letter, ///< "B", "b)", "Letra B", or a column's name, such as "Option 2".
    Text,   ///< The text of the alternative.
    Number, ///< Its index, 0-based or 1-based.
};

/** Interprets a key column against the alternative columns. One KeyKind applies to all rows. */
class AnswerKey {
public:
    /** The fraction of the keys that an interpretation must match to fit a file. The other keys are reported. */
    static constexpr double MinFitRatio = 0.9;

    /**
     * Detects the kind that matches the most `rows`. In `alternatives`, -1 denotes a missing column. `firstOrdinal` is
     * the number in the first alternative's header, to which a key such as "Option 1" refers.
     */
    AnswerKey(const QList<TableRow> &rows, qsizetype column, QList<qsizetype> alternatives, int firstOrdinal = 1);

    /** Whether `cell` lists more than one alternative, as "1,3" and "A e C" do. */
    static bool isKeyList(const QString &cell);

    /** The integer in `cell`, also if written as "2.0"; nullopt for other text. */
    static std::optional<int> parseInteger(const QString &cell);

    /** The kind that matches the most rows, unless one was forced. */
    KeyKind getKind() const { return m_kind; }

    /** The fraction, 0 to 1, of the non-empty keys that match the detected kind. */
    double getMatchRatio() const { return m_matchRatio; }

    /** Whether KeyKind::Text fits as well as the detected kind but selects different alternatives. */
    bool isAmbiguousWithText() const { return m_isAmbiguousWithText; }

    /** 0 if some key is 0, 1 if some key equals its row's alternative count; nullopt if neither or both. */
    std::optional<int> getEvidentBase() const { return m_evidentBase; }

    /** Whether the key of `row` is valid, with either base. */
    bool isValid(const TableRow &row) const { return !findIndexes(row, 1).isEmpty() || !findIndexes(row, 0).isEmpty(); }

    /** Whether `other` selects the same alternatives in the `rows` where both keys are valid, for some pair of bases.
     */
    bool agreesWith(const AnswerKey &other, const QList<TableRow> &rows) const;

    /** Overrides the detected kind with KeyKind::Number. */
    void forceNumberKind() { m_kind = KeyKind::Number; }

    /** Overrides the detected kind with KeyKind::Text. */
    void forceTextKind() { m_kind = KeyKind::Text; }

    /** The row whose key has the most distinct interpretations; that for `assumedBase` comes first. */
    KeyExample findExample(const QList<TableRow> &rows, qsizetype statementColumn, int assumedBase) const;

    /** The alternative indexes in the key of `row`, several for "A, C"; empty if any part is invalid. */
    QList<qsizetype> findIndexes(const TableRow &row, int base) const;

    /** The index into the alternative columns that the key of `row` specifies, or -1. */
    qsizetype findIndex(const TableRow &row, int base) const { return findIndexAs(m_kind, row, base); }

private:
    qsizetype findIndexAs(KeyKind kind, const TableRow &row, int base) const;
    qsizetype parseIndex(const QString &key, KeyKind kind, const TableRow &row, int base) const;
    qsizetype findIndexByText(const TableRow &row) const { return findIndexByText(row.getCell(m_column), row); }
    qsizetype findIndexByText(const QString &key, const TableRow &row) const;
    bool contradictsLetter(const QString &key, qsizetype index, const TableRow &row) const;
    qsizetype countAlternatives(const TableRow &row) const;
    void detectBase(const QList<TableRow> &rows);

    qsizetype m_column;
    QList<qsizetype> m_alternativeColumns;
    int m_firstOrdinal;
    KeyKind m_kind = KeyKind::Letter;
    double m_matchRatio = 0;
    bool m_isAmbiguousWithText = false;
    std::optional<int> m_evidentBase;
};

} // namespace duelo
