#include "core/formats/gradebooks/mark_files.h"

#include "core/files/output_files.h"
#include "core/files/text/csv_scanner.h"
#include "core/files/zip_writer.h"
#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

QString stripControlCharacters(const QVariant &cell)
{
    static const QRegularExpression controls(R"([\p{Cc}\x{FFFE}\x{FFFF}])");
    return cell.toString().remove(controls);
}

/**
 * Uses commas and a decimal point: Moodle's default delimiter, and its only decimal mark for a new grade item.
 * `noMarkText` is written for an invalid cell.
 */
QString formatGradebookLine(const QVariantList &cells, int decimalCount = 1, const QString &noMarkText = {})
{
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    QStringList fields;
    for (const QVariant &cell : cells) {
        QString text = cell.typeId() == QMetaType::Double ? QString::number(cell.toDouble(), 'f', decimalCount)
                                                          : stripControlCharacters(cell);
        if (text.contains(formula))
            text.prepend('\'');
        // PHP treats a backslash before a quote as an escape, and a Portuguese Excel splits at semicolons.
        text.replace('\\', '/').replace(';', ',');
        fields.append(cell.isValid() ? encodeCsvField(text) : noMarkText);
    }
    return fields.join(',') + "\r\n";
}

constexpr qsizetype EnrolmentColumn = 0;
constexpr qsizetype NameColumn = 1;

/** The column that identifies students: the matricula or, if nobody has one, the e-mail. Nullopt if neither does. */
std::optional<qsizetype> findIdColumn(const MarkTable &marks)
{
    const QList<QVariantList> rows = marks.getRows();
    for (const qsizetype column : {EnrolmentColumn, marks.getMarkIndex() + 1}) {
        if (std::ranges::any_of(rows,
                                [column](const QVariantList &row) { return !row.value(column).toString().isEmpty(); }))
            return column;
    }
    return std::nullopt;
}

/** The spreadsheet name of the zero-based `column`: A to Z, then AA. */
QString formatColumnName(int column)
{
    constexpr int LetterCount = 26;
    QString name;
    for (; column >= 0; column = column / LetterCount - 1)
        name.prepend(QChar('A' + column % LetterCount));
    return name;
}

/** The styles are those of WorkbookStyles: 1 is text, and 2 is a mark. */
QString formatSheetRow(const QVariantList &cells, qsizetype number)
{
    QString row = QString(R"(<row r="%1">)").arg(number);
    for (int column = 0; column < cells.size(); ++column) {
        const QVariant &cell = cells[column];
        const QString name = formatColumnName(column) + QString::number(number);
        if (cell.typeId() == QMetaType::QString) {
            row += QString(R"(<c r="%1" s="1" t="inlineStr"><is><t>%2</t></is></c>)")
                       .arg(name, stripControlCharacters(cell).toHtmlEscaped());
        } else if (cell.isValid()) {
            row += QString(R"(<c r="%1" s="%2"><v>%3</v></c>)")
                       .arg(name, cell.typeId() == QMetaType::Double ? "2" : "0", cell.toString());
        }
    }
    return row + "</row>";
}

constexpr auto WorkbookTypes = R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="%1.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="%1.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="%1.styles+xml"/></Types>)";

constexpr auto WorkbookStyles = R"(<styleSheet xmlns="%1">
<numFmts count="1"><numFmt numFmtId="164" formatCode="0.0#"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)";

constexpr auto WorkbookSheet = R"(<worksheet xmlns="%1"><cols><col min="1" max="1" width="16" customWidth="1"/>
<col min="2" max="2" width="40" customWidth="1"/><col min="3" max="%3" width="22" customWidth="1"/>
</cols><sheetData>%2</sheetData></worksheet>)";

constexpr auto WorkbookMain =
    R"(<workbook xmlns="%1" xmlns:r="%2"><sheets><sheet name="%3" sheetId="1" r:id="worksheet"/></sheets></workbook>)";

constexpr auto SheetNamespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr auto RelationshipNamespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An OOXML relationships part; `targets` maps each relationship type to its path. */
QByteArray formatRelationships(const QMap<QString, QString> &targets)
{
    QString links = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    for (const auto &[type, target] : targets.asKeyValueRange())
        links +=
            QString(R"(<Relationship Id="%1" Type="%2/%1" Target="%3"/>)").arg(type, RelationshipNamespace, target);
    return (links + "</Relationships>").toUtf8();
}

} // namespace

MarkFiles::Format MarkFiles::detectFormat(const QString &path)
{
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return Format::Moodle;
    if (path.endsWith(".xlsx", Qt::CaseInsensitive))
        return Format::Workbook;
    throw InvalidValue(tr("Marks go in a .csv file, for Moodle, or in an .xlsx file, for a spreadsheet."));
}

bool MarkFiles::lacksAllIds(const MarkTable &marks)
{
    return !findIdColumn(marks) && !marks.getRows().isEmpty();
}

QString MarkFiles::getIdWarning(const MarkTable &marks, Format format)
{
    if (lacksAllIds(marks)) {
        return tr("No student has an ID number, so a gradebook cannot match these marks to its students. Import a "
                  "class list with an ID number column under \"Classes\", and save the marks again.");
    }
    const qsizetype column = findIdColumn(marks).value_or(NameColumn);
    QStringList names;
    for (const QVariantList &row : marks.getRows()) {
        if (row[column].toString().isEmpty())
            names.append(row[NameColumn].toString());
    }
    if (names.isEmpty() || format == Format::Workbook)
        return {};
    return (format == Format::Moodle ? tr("The file for Moodle leaves out those whose \"%1\" is blank: %2.")
                                     : tr("Canvas must match by name those whose \"%1\" is blank: %2."))
        .arg(marks.getHeadings()[column], names.join(", "));
}

/** Omits a row with a blank id, which makes Moodle reject the whole file. "-" is Moodle's text for no grade. */
QByteArray MarkFiles::toMoodleCsv(const MarkTable &marks)
{
    const qsizetype column = findIdColumn(marks).value_or(NameColumn);
    QString text = QChar(QChar::ByteOrderMark) + formatGradebookLine(QVariant(marks.getHeadings()).toList());
    for (const QVariantList &row : marks.getRows()) {
        if (!row[column].toString().isEmpty())
            text += formatGradebookLine(row, marks.getDecimalCount(), "-");
    }
    return text.toUtf8();
}

/** Writes only the final mark, since Canvas makes an assignment of every column. It needs these headings in English. */
QByteArray MarkFiles::toCanvasCsv(const MarkTable &marks)
{
    QString text = formatGradebookLine({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Duelo de Classes"});
    text += formatGradebookLine({"Points Possible", "", "", "", "", marks.getScale()});
    for (const QVariantList &row : marks.getRows()) {
        const QVariant email = row.value(marks.getMarkIndex() + 1);
        text += formatGradebookLine({row[NameColumn], "", row[EnrolmentColumn], email, "", row[marks.getMarkIndex()]},
                                    marks.getDecimalCount());
    }
    return text.toUtf8();
}

QByteArray MarkFiles::toXlsx(const MarkTable &marks)
{
    QString sheet = formatSheetRow(QVariant(marks.getHeadings()).toList(), 1);
    qsizetype number = 1;
    for (const QVariantList &row : marks.getRows())
        sheet += formatSheetRow(row, ++number);
    return createZipArchive({
        {"[Content_Types].xml",
         QString(WorkbookTypes).arg("application/vnd.openxmlformats-officedocument.spreadsheetml").toUtf8()},
        {"_rels/.rels", formatRelationships({{"officeDocument", "xl/workbook.xml"}})},
        {"xl/_rels/workbook.xml.rels",
         formatRelationships({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
        {"xl/workbook.xml", QString(WorkbookMain).arg(SheetNamespace, RelationshipNamespace, tr("Marks")).toUtf8()},
        {"xl/styles.xml", QString(WorkbookStyles).arg(SheetNamespace).toUtf8()},
        {"xl/worksheets/sheet1.xml",
         QString(WorkbookSheet).arg(SheetNamespace, sheet, QString::number(marks.getHeadings().size())).toUtf8()},
    });
}

void MarkFiles::save(const MarkTable &marks, Format format, const QString &path)
{
    if (format == Format::Workbook)
        OutputFiles::replaceFile(path, toXlsx(marks));
    else
        OutputFiles::replaceFile(path, format == Format::Moodle ? toMoodleCsv(marks) : toCanvasCsv(marks));
}

} // namespace duelo
