#pragma once

#include "core/formats/questions/columns/column_layout.h"
#include "core/formats/questions/columns/resolved_key.h"

namespace duelo {

/** Tests the inferred parts of a ColumnLayout against the whole file, and against the other layouts that fit it. */
class LayoutVerifier {
    Q_DECLARE_TR_FUNCTIONS(LayoutVerifier)

public:
    /** `rows` are the aligned body rows. Both arguments must outlive the verifier. */
    LayoutVerifier(const ColumnLayout &layout, const QList<TableRow> &rows) : m_layout(layout), m_rows(rows) {}

    /**
     * `key` is null if the layout has a right-answer column.
     * @throws FileError "unknown-columns" if the user must confirm the roles, since the keys could be wrong.
     */
    void verify(const ResolvedKey *key, bool hasHiddenColumns) const;

private:
    bool isKeyValidThroughout(const ResolvedKey &key) const;
    bool areAlternativesCertain(const ResolvedKey &key) const;
    qsizetype findConflictingKeyColumn() const;
    bool isConflicting(const AnswerKey &key, qsizetype column, const QList<qsizetype> &alternatives,
                       const QList<TableRow> &sample) const;
    bool isAscending(qsizetype column) const;

    const ColumnLayout &m_layout;
    const QList<TableRow> &m_rows;
};

} // namespace duelo
