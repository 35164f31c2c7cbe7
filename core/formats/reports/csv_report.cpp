#include "core/formats/reports/csv_report.h"

#include "core/classroom/reports/report_table.h"
#include "core/files/text/csv_scanner.h"

#include <QRegularExpression>

namespace duelo {
namespace {

QString formatSpreadsheetField(const QVariant &cell)
{
    // Matches a formula, or digits that a spreadsheet would convert, such as 1/2, 007 and 1e3.
    static const QRegularExpression reinterpreted(R"(^\s*[=+\-@]|^[\t\r]|^0\d+$|^\d{12,}$|^\d+([/\-:.,eE]\d+)+$)");
    QString text = ReportTable::formatCell(cell);
    if (cell.typeId() != QMetaType::QString)
        return text;
    if (text.contains(reinterpreted))
        text.prepend('\'');
    return encodeCsvField(text, text.contains(u';') || text.contains(u'\t'));
}

template <typename Cells>
QString formatSpreadsheetLine(const Cells &cells)
{
    QStringList fields;
    for (const auto &cell : cells)
        fields.append(formatSpreadsheetField(cell));
    return fields.join(';') + "\r\n";
}

QString formatSpreadsheetTable(const ReportTable &table)
{
    QString text =
        "\r\n" + formatSpreadsheetLine(QStringList{table.getTitle()}) + formatSpreadsheetLine(table.getHeadings());
    for (const ReportTable::Row &row : table.getRows())
        text += formatSpreadsheetLine(row);
    return text;
}

} // namespace

QByteArray CsvReport::render(const Report &report) const
{
    QString text =
        QChar(QChar::ByteOrderMark) + formatSpreadsheetLine(QStringList{tr("Class report"), report.getScopeText()});
    if (const QString note = report.getDuplicateNote(); !note.isEmpty())
        text += formatSpreadsheetLine(QStringList{note});
    for (const auto createTable :
         {ReportTable::createSummary, ReportTable::createByStudent, ReportTable::createByTopic,
          ReportTable::createByStudentAndTopic, ReportTable::createByQuestion, ReportTable::createByDay})
        text += formatSpreadsheetTable(createTable(report));
    if (const ReportTable table = ReportTable::createMisconceptions(report); !table.getRows().isEmpty())
        text += formatSpreadsheetTable(table);
    return text.toUtf8();
}

} // namespace duelo
