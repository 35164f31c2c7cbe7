#pragma once

#include "core/classroom/marks/mark_column.h"
#include "core/classroom/marks/mark_table.h"
#include "core/classroom/reports/period.h"

namespace duelo {

/** The marks of a class: a MarkCell for each student and MarkColumn, and each student's weighted mean. Immutable. */
class Gradebook {
    Q_DECLARE_TR_FUNCTIONS(Gradebook)

public:
    /** No students and no columns. */
    Gradebook() = default;

    /** Keeps the order of `students`, and sorts `columns` by date. `now` decides which columns are due. */
    Gradebook(QList<Student> students, QList<MarkColumn> columns, const QDateTime &now);

    /** A copy with only the columns whose date is in `period`. Each keeps all its work, whenever that was done. */
    Gradebook selectPeriod(const Period &period) const;

    /** One per row. */
    const QList<Student> &getStudents() const { return m_students; }

    /** The oldest first. */
    const QList<MarkColumn> &getColumns() const { return m_columns; }

    /** The index in getColumns() of the column with `columnId`; -1 if there is none. */
    qsizetype findColumnIndex(const QUuid &columnId) const;

    /** The cell of the student at index `row` in the column at index `column`. */
    const MarkCell &getCell(qsizetype row, qsizetype column) const { return m_cellsByColumn[column][row]; }

    /** The students whose cell in `column` has `state`. */
    QList<Student> findStudents(qsizetype column, MarkCell::State state) const;

    /** The unrounded weighted mean of the marks that count in `row`; nullopt if their weights sum to 0. */
    std::optional<double> computeMean(qsizetype row) const;

    /** The translated formula of the mean, and what each state contributes to it. */
    static QString getFormulaText();

    /** The terms of computeMean(), such as "(2 x 8.0 + 1 x 10.0) / 3 = 8.7"; empty if there is no mean. */
    QString formatCalculation(qsizetype row) const;

    /** One detail column per MarkColumn, and the mean as the final mark. */
    MarkTable toTable() const;

private:
    QList<Student> m_students;
    QList<MarkColumn> m_columns;
    QList<QList<MarkCell>> m_cellsByColumn;
};

/** Formats `mark` with one decimal for the current language; an en dash for nullopt. */
QString formatMark(std::optional<double> mark);

} // namespace duelo
