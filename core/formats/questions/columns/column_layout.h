#pragma once

#include "core/formats/questions/columns/column_header.h"
#include "core/formats/table/table.h"

namespace duelo {

/** Locates the header and body rows of a table and assigns a ColumnRole to each column. */
class ColumnLayout {
public:
    /** Infers the roles from the header, then from the cells. Non-empty `roles` override the inference. */
    explicit ColumnLayout(const Table &table, const QList<ColumnRole> &roles = {});

    /** The rows above the header: titles and instructions. */
    const QList<TableRow> &getPreamble() const { return m_preamble; }

    /** The header row; nullopt if none was recognized. */
    const std::optional<TableRow> &getHeader() const { return m_header; }

    /** The rows below the header. */
    const QList<TableRow> &getBody() const { return m_body; }

    /** The index of the first column with `role`, or -1. */
    qsizetype findColumn(ColumnRole role) const { return m_roles.indexOf(role); }

    /** The columns of the alternatives and the right answer, in key order; -1 for a missing letter. */
    const QList<qsizetype> &getAlternativeColumns() const { return m_alternativeColumns; }

    /** Whether there is a statement with either alternatives and a key or right answer, or a true/false key. */
    bool isComplete() const;

    /** Whether there are statement and alternative columns, but no key or right-answer column. */
    bool lacksOnlyKey() const;

    /** Assigns ColumnRole::RightAnswer to the first alternative column. */
    void markFirstAlternativeRight();

    /** The index of the column headed "nível" or a synonym, or -1. */
    qsizetype getLevelColumn() const { return m_levelColumn; }

    /** The index of the column headed "linguagem", or -1. */
    qsizetype getLanguageColumn() const { return m_languageColumn; }

    /** Whether some role was inferred from cell contents alone, which requires a warning. */
    bool isGuessed() const { return m_isStatementGuessed || m_areAlternativesGuessed || m_isKeyGuessed; }

    /** Whether no header labels the alternative columns. */
    bool areAlternativesGuessed() const { return m_areAlternativesGuessed; }

    /** Whether no header labels the key column, or its header does not say that it is one more alternative. */
    bool isKeyGuessed() const { return m_isKeyGuessed; }

    /** The other columns that could hold the key: those with a key header or, if isKeyGuessed(), all without a role. */
    QList<qsizetype> findOtherKeyColumns() const;

    /** The columns with `role`, in ascending order. */
    QList<qsizetype> findColumns(ColumnRole role) const;

    /** Whether the header is a quiz service's template, whose keys are 1-based. */
    bool isTemplate() const;

    /** Whether the alternative headers are numbered from 0, which makes the keys 0-based. */
    bool isZeroBased() const;

    /** Every column, with its header, role and first cells. */
    QList<Column> getColumns() const;

private:
    void findHeader(const Table &table);
    bool isBooleanColumn(qsizetype column) const;
    void assignRolesFromHeader();
    void assignUniqueRole(ColumnRole role, qsizetype keptColumn);
    void inferAlternativeColumns();
    void selectKeyColumn();
    void detectRightAnswerColumn(qsizetype key, const QList<TableRow> &sample);
    void orderAlternatives();

    QList<TableRow> m_preamble;
    std::optional<TableRow> m_header;
    QList<ColumnHeader> m_headers;
    QList<TableRow> m_body;
    QList<ColumnRole> m_roles;
    QList<qsizetype> m_alternativeColumns;
    qsizetype m_levelColumn = -1;
    qsizetype m_languageColumn = -1;
    bool m_isUserDefined;
    bool m_isStatementGuessed = false;
    bool m_areAlternativesGuessed = false;
    bool m_isKeyGuessed = false;
};

} // namespace duelo
