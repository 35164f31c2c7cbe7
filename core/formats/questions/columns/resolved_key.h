#pragma once

#include "core/formats/questions/columns/answer_key.h"
#include "core/formats/questions/parsing/bank_builder.h"

namespace duelo {

/**
 * An AnswerKey whose kind and base are resolved for a whole file: from ReadOptions, from the file's contents, or by a
 * provisional default that sets DetectionResult::isKeyAmbiguous().
 */
class ResolvedKey {
    Q_DECLARE_TR_FUNCTIONS(ResolvedKey)

public:
    /** Prior information on the base of a numeric key. */
    enum class BaseHint {
        Template,    ///< A quiz service's template: 1-based.
        ZeroBased,   ///< The alternative headers are numbered from 0: 0-based.
        DefaultZero, ///< Unknown; defaults to 0, since programmers write the format.
        DefaultOne,  ///< Unknown; defaults to 1.
    };

    /** Records the inferred kind and base, and their warnings, in `builder`. */
    ResolvedKey(AnswerKey key, BaseHint baseHint, const QList<TableRow> &rows, qsizetype statementColumn,
                BankBuilder &builder);

    /** The resolved kind. */
    KeyKind getKind() const { return m_key.getKind(); }

    /** The alternative indexes in the key of `row`; empty if any part is invalid. */
    QList<qsizetype> findIndexes(const TableRow &row) const { return m_key.findIndexes(row, m_base); }

    /** The translated error message for a `key` that matches no alternative. */
    QString getErrorMessage(const QString &key) const;

private:
    AnswerKey m_key;
    int m_base = 1;
};

} // namespace duelo
