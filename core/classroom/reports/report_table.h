#pragma once

#include "core/classroom/reports/report.h"

#include <QVariant>

namespace duelo {

/** One section of a report as a table with translated headings, shared by the screen, CSV and PDF outputs. */
class ReportTable {
    Q_DECLARE_TR_FUNCTIONS(ReportTable)

public:
    /** A cell is a QString, an int, a QDate, or an invalid QVariant for a blank. */
    using Row = QVariantList;

    /** Students, answers, accuracy and matches, as one row. */
    static ReportTable createSummary(const Report &report);

    /** Each student's accuracy, matches and wins. */
    static ReportTable createByStudent(const Report &report);

    /** Each student's percentage in each topic. */
    static ReportTable createByStudentAndTopic(const Report &report);

    /** The class's accuracy in each topic. */
    static ReportTable createByTopic(const Report &report);

    /** Each question's share right and the wrong answer most chosen, the hardest first. */
    static ReportTable createByQuestion(const Report &report);

    /** The questions that students dared and got wrong, the most often first. It may have no rows. */
    static ReportTable createMisconceptions(const Report &report);

    /** The class's accuracy on each day. */
    static ReportTable createByDay(const Report &report);

    /** Formats `cell` for display. */
    static QString formatCell(const QVariant &cell);

    /** Such as "By student". */
    const QString &getTitle() const { return m_title; }

    /** One for each column. */
    const QStringList &getHeadings() const { return m_headings; }

    /** Each has a cell for every heading. */
    const QList<Row> &getRows() const { return m_rows; }

private:
    ReportTable(QString title, QStringList headings) : m_title(std::move(title)), m_headings(std::move(headings)) {}

    static QStringList getTallyHeadings();

    QString m_title;
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace duelo
