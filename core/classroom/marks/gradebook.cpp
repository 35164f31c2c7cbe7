#include "core/classroom/marks/gradebook.h"

#include <QLocale>

namespace duelo {

Gradebook::Gradebook(QList<Student> students, QList<MarkColumn> columns, const QDateTime &now)
    : m_students(std::move(students)), m_columns(std::move(columns))
{
    std::ranges::stable_sort(m_columns, {}, &MarkColumn::getDate);
    for (const MarkColumn &column : std::as_const(m_columns)) {
        const bool isDue = column.isDue(now);
        QList<MarkCell> &cells = m_cellsByColumn.emplaceBack();
        for (const Student &student : std::as_const(m_students))
            cells.append(column.computeCell(student.getId(), isDue));
    }
}

Gradebook Gradebook::selectPeriod(const Period &period) const
{
    Gradebook selection;
    selection.m_students = m_students;
    for (qsizetype index = 0; index < m_columns.size(); ++index) {
        if (period.contains(m_columns[index].getDate().startOfDay().toMSecsSinceEpoch())) {
            selection.m_columns.append(m_columns[index]);
            selection.m_cellsByColumn.append(m_cellsByColumn[index]);
        }
    }
    return selection;
}

qsizetype Gradebook::findColumnIndex(const QUuid &columnId) const
{
    const auto column = std::ranges::find(m_columns, columnId, &MarkColumn::getId);
    return column == m_columns.end() ? -1 : column - m_columns.begin();
}

QList<Student> Gradebook::findStudents(qsizetype column, MarkCell::State state) const
{
    QList<Student> students;
    for (qsizetype row = 0; row < m_students.size(); ++row) {
        if (getCell(row, column).getState() == state)
            students.append(m_students[row]);
    }
    return students;
}

std::optional<double> Gradebook::computeMean(qsizetype row) const
{
    double weightedSum = 0;
    double totalWeight = 0;
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        if (const std::optional<double> mark = getCell(row, column).getMark()) {
            weightedSum += m_columns[column].getWeight() * *mark;
            totalWeight += m_columns[column].getWeight();
        }
    }
    return totalWeight > 0 ? std::optional(weightedSum / totalWeight) : std::nullopt;
}

QString Gradebook::getFormulaText()
{
    return tr("Mean = sum of (weight × mark) / sum of weights. Missing counts as 0, and late counts in full. Excused "
              "is left out, and so is unfinished work that is not due yet.");
}

QString Gradebook::formatCalculation(qsizetype row) const
{
    const QLocale locale;
    QStringList terms;
    double totalWeight = 0;
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        const double weight = m_columns[column].getWeight();
        if (const std::optional<double> mark = getCell(row, column).getMark(); mark && weight > 0) {
            // Four significant digits, so that the terms shown reproduce the rounded mean.
            terms.append(QString("%1 × %2").arg(locale.toString(weight), locale.toString(*mark, 'g', 4)));
            totalWeight += weight;
        }
    }
    if (terms.isEmpty())
        return {};
    return QString("(%1) / %2 = %3").arg(terms.join(" + "), locale.toString(totalWeight), formatMark(computeMean(row)));
}

MarkTable Gradebook::toTable() const
{
    const auto toVariant = [](std::optional<double> mark) { return mark ? QVariant(*mark) : QVariant(); };
    QStringList headings;
    for (const MarkColumn &column : m_columns)
        headings.append(QString("%1 (%2)").arg(column.getTitle(), Period::formatDay(column.getDate())));
    MarkTable table(headings);
    for (qsizetype row = 0; row < m_students.size(); ++row) {
        QVariantList marks;
        for (const QList<MarkCell> &cells : m_cellsByColumn)
            marks.append(toVariant(cells[row].getMark()));
        table.addRow(m_students[row], marks, toVariant(computeMean(row)));
    }
    return table;
}

QString formatMark(std::optional<double> mark)
{
    return mark ? QLocale().toString(roundMark(*mark), 'f', 1) : QString(QChar(0x2013));
}

} // namespace duelo
