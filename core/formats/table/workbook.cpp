#include "core/formats/table/workbook.h"

#include "core/files/file_error.h"
#include "core/files/text/tex.h"
#include "core/files/text/text_utils.h"
#include "core/formats/table/part_relationships.h"
#include "core/formats/table/xml_part.h"

#include <QDateTime>
#include <QSet>

#include <algorithm>

namespace duelo {

namespace {

/** Decodes escapes such as _x000D_, which store control characters. */
QString decodeXlsxEscapes(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    return replaceMatches(text, escape, [](const QRegularExpressionMatch &match) {
        return QString(QChar(match.capturedView(1).toUShort(nullptr, 16)));
    });
}

bool isXmlTrue(const QString &value)
{
    return value == u"1" || value == u"true";
}

/** Whether the current element is a font's strike property, and is on. */
bool isStrikeElement(const XmlPart &part)
{
    return part.hasName(u"strike") && (part.getAttribute(u"val").isEmpty() || isXmlTrue(part.getAttribute(u"val")));
}

/** The runs of a string. Those without a font of their own take the cell's, which may be struck. */
struct RichText {
    QString text;
    QString textInStruckCell;
};

/** Concatenates the runs of a rich string, converting superscripts and subscripts and skipping phonetic runs. */
RichText readRichText(XmlPart &part, bool omitsStruck)
{
    RichText result;
    QString verticalAlignment;
    bool hasFont = false;
    bool isStruck = false;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (part.hasName(u"t")) {
            QString run = decodeXlsxEscapes(part.readText());
            run = verticalAlignment == u"superscript" ? toSuperscript(run)
                  : verticalAlignment == u"subscript" ? toSubscript(run)
                                                      : run;
            if (!isStruck)
                result.text += run;
            if (!isStruck && hasFont)
                result.textInStruckCell += run;
        } else if (part.hasName(u"r")) {
            verticalAlignment.clear();
            hasFont = isStruck = false;
        } else if (part.hasName(u"vertAlign")) {
            verticalAlignment = part.getAttribute(u"val");
        } else if (part.hasName(u"rPh")) {
            part.readText();
        } else {
            hasFont = hasFont || part.hasName(u"rPr");
            isStruck = isStruck || (omitsStruck && isStrikeElement(part));
        }
    }
    return result;
}

/** Converts an ISO 8601 date or time to the format of CellFormat::formatValue(). */
QString formatIsoDateCell(const QString &iso)
{
    const QDate date = QDate::fromString(iso.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(iso.mid(iso.indexOf(u'T') + 1, 8), Qt::ISODate);
    const QString timeText = time.toString(time.second() == 0 ? "HH:mm" : "HH:mm:ss");
    if (!date.isValid())
        return time.isValid() ? timeText : iso;
    return date.toString("dd/MM/yyyy") + (time > QTime(0, 0) ? u' ' + timeText : QString());
}

constexpr int MaxColumnIndex = 16'383;
constexpr int MaxRowNumber = 1'048'576;

/** The 0-based column of a cell `reference` such as "AB12"; -1 if it has no column letters. */
qsizetype parseColumnReference(QStringView reference)
{
    qsizetype column = 0;
    for (const QChar c : reference.left(4)) {
        if (c < u'A' || c > u'Z')
            break;
        column = 26 * column + (c.unicode() - u'A' + 1);
    }
    return column - 1;
}

/** Consumes the current picture, chart or shape; nullopt if it is hidden. */
std::optional<SheetPicture> readDrawingObject(XmlPart &part, PartRelationships &relations, PictureCropper &cropper,
                                              int column)
{
    QString id;
    bool isHidden = false;
    QMargins margins;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (part.hasName(u"cNvPr"))
            isHidden = isXmlTrue(part.getAttribute(u"hidden"));
        else if (part.hasName(u"blip"))
            id = part.getAttribute(u"embed");
        else if (part.hasName(u"srcRect"))
            margins = {part.getAttribute(u"l").toInt(), part.getAttribute(u"t").toInt(),
                       part.getAttribute(u"r").toInt(), part.getAttribute(u"b").toInt()};
    }
    if (isHidden)
        return std::nullopt;
    return SheetPicture(column, id.isEmpty() ? "drawing" : relations.findPathById(id).section(u'/', -1),
                        id.isEmpty() ? QByteArray() : cropper.cropPicture(relations.readPartById(id), margins));
}

} // namespace

QList<Table> Workbook::read(const QByteArray &bytes, const ReadOptions &options, HiddenCells hiddenCells)
{
    return Workbook(bytes, options, hiddenCells).readSheets();
}

QList<Table> Workbook::readSheets()
{
    rejectOtherFormats();
    const QString path = PartRelationships(m_archive, {}).findPathByType("officeDocument", "xl/workbook.xml");
    if (!m_archive.contains(path) || !path.endsWith(".xml"))
        throw FileError(
            "unsupported-file",
            tr("This zip file is no .xlsx workbook. Unpack it, or open it in its own program, and save the questions as .xlsx or .csv."));
    const PartRelationships relations(m_archive, path);
    m_stringsPath = relations.findPathByType("sharedStrings", "xl/sharedStrings.xml");
    readStyles(relations.findPathByType("styles", "xl/styles.xml"));

    QSet<QString> visitedPaths;
    QList<Table> visible;
    QList<Table> hidden;
    for (XmlPart part(m_archive.extractEntry(path)); part.readNextElement();) {
        if (part.hasName(u"workbookPr") && !part.getAttribute(u"date1904").isEmpty())
            m_uses1904Epoch = isXmlTrue(part.getAttribute(u"date1904"));
        if (!part.hasName(u"sheet"))
            continue;
        const QString sheetPath = relations.findPathById(part.getAttribute(u"id"));
        if (!m_archive.contains(sheetPath) || visitedPaths.contains(sheetPath))
            throw FileError::createCorruptArchive();
        visitedPaths.insert(sheetPath);
        Table sheet = readSheet(part.getAttribute(u"name"), sheetPath);
        sheet.setHidden(part.getAttribute(u"state").contains("hidden", Qt::CaseInsensitive));
        (sheet.isHidden() ? hidden : visible).append(sheet);
    }
    if (visible.isEmpty() && hidden.isEmpty())
        throw FileError::createCorruptArchive();
    return visible + hidden;
}

void Workbook::rejectOtherFormats() const
{
    if (m_archive.contains("lesson.json"))
        throw FileError("unsupported-file",
                        tr("This is a lesson (.duelo). Use \"Open a lesson\", on the start screen."));
    if (m_archive.contains("content.xml"))
        throw FileError(
            "unsupported-file",
            tr("This is an OpenDocument file (.ods or .odt). In LibreOffice, use \"Save as\" to make an .xlsx, .csv or .txt."));
    if (m_archive.contains("word/document.xml"))
        throw FileError(
            "unsupported-file",
            tr("This is a Word document (.docx). Use \"Save as\" to make a plain text file (.txt), or copy its table into a spreadsheet and save that as .xlsx."));
}

void Workbook::readStrings()
{
    for (XmlPart part(m_archive.extractEntry(m_stringsPath)); part.readNextElement();) {
        if (part.hasName(u"si")) {
            const RichText string = readRichText(part, m_omitsHidden);
            if (!string.textInStruckCell.isEmpty())
                m_stringsInStruckCell.insert(m_strings.size(), string.textInStruckCell);
            m_strings.append(string.text);
        }
        if (m_strings.size() > limits::CellCount)
            throw FileError::createTooManyCells();
        if (m_strings.size() % 1024 == 0)
            m_options.throwIfCancelled();
    }
}

void Workbook::readStyles(const QString &path)
{
    constexpr int MaxStyleCount = 65'536; // More than a spreadsheet allows.
    QHash<int, CellFormat> custom;
    QSet<int> invisibleFormats;
    QSet<int> struckFonts;
    for (XmlPart part(m_archive.extractEntry(path)); part.readNextElement();) {
        if (part.hasName(u"numFmt") && custom.size() < MaxStyleCount) {
            custom.insert(part.getAttribute(u"numFmtId").toInt(), CellFormat(part.getAttribute(u"formatCode")));
            if (part.getAttribute(u"formatCode") == u";;;")
                invisibleFormats.insert(part.getAttribute(u"numFmtId").toInt());
        } else if (part.hasName(u"fonts")) {
            int fontId = -1;
            for (const int depth = part.getDepth(); part.readNextElement(depth) && fontId < MaxStyleCount;) {
                fontId += part.hasName(u"font") ? 1 : 0;
                if (isStrikeElement(part))
                    struckFonts.insert(fontId);
            }
        } else if (part.hasName(u"cellXfs")) {
            for (const int depth = part.getDepth(); part.readNextElement(depth) && m_formats.size() < MaxStyleCount;) {
                if (!part.hasName(u"xf"))
                    continue;
                const int id = part.getAttribute(u"numFmtId").toInt();
                if (m_omitsHidden &&
                    (invisibleFormats.contains(id) || struckFonts.contains(part.getAttribute(u"fontId").toInt())))
                    m_invisibleStyles.insert(m_formats.size());
                m_formats.append(custom.value(id, CellFormat::fromBuiltInId(id)));
            }
        }
    }
}

Table Workbook::readSheet(const QString &name, const QString &path)
{
    const QByteArray bytes = m_archive.extractEntry(path);
    // Counts the rows that end in a value to reject an oversized sheet before parsing it.
    if (bytes.count("</v></c></row>") + bytes.count("</is></c></row>") > limits::RowCount)
        throw FileError::createTooManyQuestions();
    if (!m_hasStrings)
        readStrings();
    m_hasStrings = true;
    Table table(name);
    m_hiddenColumns.fill(false, MaxColumnIndex + 1);
    int line = 0;
    for (XmlPart part(bytes); part.readNextElement();) {
        if (part.hasName(u"row")) {
            line = std::max(line + 1, std::min(part.getAttribute(u"r").toInt(), MaxRowNumber));
            readRow(part, line, table);
        } else if (part.hasName(u"col")) {
            readHiddenColumns(part);
        } else if (part.hasName(u"mergeCell")) {
            readMergedRange(part.getAttribute(u"ref"), table);
        }
        m_options.throwIfCancelled();
    }
    readPictures(PartRelationships(m_archive, path).findPathByType("drawing"), table);
    return table;
}

void Workbook::readHiddenColumns(const XmlPart &part)
{
    const int first = std::clamp(part.getAttribute(u"min").toInt(), 1, MaxColumnIndex + 1);
    const int last = std::clamp(part.getAttribute(u"max").toInt(), first, MaxColumnIndex + 1);
    if (m_omitsHidden && (isXmlTrue(part.getAttribute(u"hidden")) || part.getAttribute(u"width") == u"0"))
        m_hiddenColumns.fill(true, first - 1, last);
}

/** A cell merged over several rows, such as a topic, applies to each of them. */
void Workbook::readMergedRange(const QString &range, Table &table)
{
    static const QRegularExpression pattern(R"(^[A-Z]+(\d+):[A-Z]+(\d+)$)");
    if (const QRegularExpressionMatch match = pattern.match(range); match.hasMatch())
        countCharacters(
            table.fillDown(parseColumnReference(range), match.captured(1).toInt(), match.captured(2).toInt()));
}

/** A chart or a shape is recorded without bytes, which leaves its question out. */
void Workbook::readPictures(const QString &drawingPath, Table &table)
{
    if (drawingPath.isEmpty())
        return;
    PartRelationships relations(m_archive, drawingPath);
    int line = 0;
    int column = 0;
    for (XmlPart part(m_archive.extractEntry(drawingPath)); part.readNextElement();) {
        if (part.hasName(u"to") || part.hasName(u"Fallback")) {
            part.readText();
        } else if (part.hasName(u"absoluteAnchor")) {
            line = 0;
        } else if (part.hasName(u"row")) {
            line = std::min(part.readText().toInt(), MaxRowNumber) + 1;
        } else if (part.hasName(u"col")) {
            column = std::clamp(part.readText().toInt(), 0, MaxColumnIndex);
        } else if (part.hasName(u"pic") || part.hasName(u"graphicFrame") || part.hasName(u"sp")) {
            // A shape beside the table, such as a note, belongs to no question.
            const auto row = std::ranges::lower_bound(table.getRows(), line, {}, &TableRow::getLine);
            const bool isBesideTable =
                part.hasName(u"sp") && (row == table.getRows().end() || column >= row->getCells().size());
            const std::optional<SheetPicture> picture = readDrawingObject(part, relations, m_cropper, column);
            if (picture && !isBesideTable && !m_hiddenColumns[column])
                table.addPicture(line, *picture);
        }
    }
}

void Workbook::readRow(XmlPart &part, int line, Table &table)
{
    const bool isHidden =
        m_omitsHidden && (isXmlTrue(part.getAttribute(u"hidden")) || part.getAttribute(u"ht") == u"0");
    bool hasOmittedText = false;
    QStringList cells;
    QList<int> dateColumns;
    qsizetype column = -1;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (!part.hasName(u"c"))
            continue;
        column = std::max(column + 1, parseColumnReference(part.getAttribute(u"r")));
        CellType type = CellType::Text;
        const QString text = readCell(part, type);
        if (column > MaxColumnIndex || (text.isEmpty() && type == CellType::Text))
            continue;
        if (m_hiddenColumns[column]) {
            table.addHiddenColumn(column);
        } else if (isHidden || type == CellType::Struck) {
            hasOmittedText = true;
        } else if (type == CellType::Picture) {
            countCharacters(64);
            table.addPicture(line, {column, "IMAGE", {}});
        } else {
            // A shared string or a high column index takes a few bytes in the file, but its full size in memory.
            countCharacters(text.size() + 8 * (column - cells.size()));
            cells.resize(column);
            cells.append(text);
            if (type == CellType::Date)
                dateColumns.append(static_cast<int>(column));
        }
    }
    if (hasOmittedText && cells.isEmpty())
        table.addHiddenLine(line);
    table.appendRow({line, cells, dateColumns});
}

QString Workbook::readCell(XmlPart &part, CellType &cellType) const
{
    const QString type = part.getAttribute(u"t");
    const int style = part.getAttribute(u"s").toInt();
    const bool isStruck = m_invisibleStyles.contains(style);
    // Excel stores a picture placed in a cell as an error with value metadata.
    bool isPicture = type == u"e" && !part.getAttribute(u"vm").isEmpty();
    bool hasValue = false;
    QString value;
    for (const int depth = part.getDepth(); part.readNextElement(depth);) {
        if (part.hasName(u"v")) {
            value = decodeXlsxEscapes(part.readText());
            hasValue = !value.isEmpty();
            if (type == u"s" && hasValue)
                value = isStruck ? m_stringsInStruckCell.value(value.toInt()) : m_strings.value(value.toInt());
            else if (isStruck)
                value.clear();
        } else if (part.hasName(u"is")) {
            const RichText string = readRichText(part, m_omitsHidden);
            hasValue = !string.text.isEmpty();
            value = isStruck ? string.textInStruckCell : string.text;
        } else if (part.hasName(u"f")) {
            static const QRegularExpression pictureFunction(R"(\b(?:IMAGE|DISPIMG)\()");
            isPicture = part.readText().contains(pictureFunction) || isPicture;
        }
    }
    if (isPicture || value.isEmpty()) {
        cellType = isPicture ? CellType::Picture : isStruck && hasValue ? CellType::Struck : CellType::Text;
        return {};
    }
    if (type == u"b")
        return value == u"0" ? "false" : "true";
    if (type == u"d") {
        cellType = CellType::Date;
        return formatIsoDateCell(value);
    }
    bool isNumber = false;
    const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isNumber) : 0;
    if (!isNumber)
        return value;
    const CellFormat format = m_formats.value(style);
    cellType = format.isDate() ? CellType::Date : CellType::Text;
    return format.formatValue(number, m_uses1904Epoch);
}

/** @throws FileError if the cells read so far exceed limits::FileBytes characters. */
void Workbook::countCharacters(qint64 count)
{
    m_characterCount += count;
    if (m_characterCount > limits::FileBytes)
        throw FileError::createTooLarge();
}

} // namespace duelo
