#include "core/formats/questions/duelo/duelo_format.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/duelo/duelo_record.h"

#include <limits>

namespace duelo {
namespace {

constexpr int SampledRecordCount = 30;

/** Iterates over the records of a text. The delimiter is detected per record, since files mix programs' output. */
class DueloRecordReader {
public:
    explicit DueloRecordReader(QStringView text) : m_scanner(text, DueloRecord::isQuotedField)
    {
        if (!m_scanner.getDeclaredDelimiter().isNull())
            m_delimiter = m_scanner.getDeclaredDelimiter();
    }

    bool readNext()
    {
        if (!m_scanner.readNextRecord(m_delimiter))
            return false;
        m_record.assign(m_scanner.getFields());
        if (m_record.size() > 0 && (!m_record.isComplete() || m_record.getStatusCount() < Question::MinAlternatives))
            tryOtherDelimiters();
        return true;
    }

    const DueloRecord &getRecord() const { return m_record; }
    const CsvScanner &getScanner() const { return m_scanner; }

private:
    void tryOtherDelimiters()
    {
        const QChar previousDelimiter = m_delimiter;
        if (!selectBestDelimiter(m_scanner) && m_record.findWrappedField()) {
            m_unwrapped = m_record.findWrappedField()->getText();
            CsvScanner inner(m_unwrapped, DueloRecord::isQuotedField);
            // A cell with more than one record is left unsplit and reported.
            if (inner.readNextRecord(m_delimiter) &&
                (!selectBestDelimiter(inner) || inner.getRecord().size() != m_unwrapped.size()))
                m_record.assign(m_scanner.getFields());
        }
        if (!m_record.isComplete())
            m_delimiter = previousDelimiter;
    }

    /**
     * Selects the delimiter that yields a single quoted field, else the one that yields the most statuses. Returns
     * whether the record has more than one status.
     */
    bool selectBestDelimiter(CsvScanner &scanner)
    {
        const auto scoreDelimiter = [&](QChar delimiter) {
            scanner.rescanRecord(delimiter);
            m_record.assign(scanner.getFields());
            return m_record.findWrappedField() ? std::numeric_limits<int>::max() : m_record.getStatusCount();
        };
        int bestScore = scoreDelimiter(m_delimiter);
        const QStringView rawText = scanner.getRecord();
        for (const QChar delimiter : QStringView(u",;\t|")) {
            if (const int score =
                    delimiter != m_delimiter && rawText.contains(delimiter) ? scoreDelimiter(delimiter) : 0;
                score > bestScore) {
                bestScore = score;
                m_delimiter = delimiter;
            }
        }
        scoreDelimiter(m_delimiter);
        return m_record.getStatusCount() > 1;
    }

    CsvScanner m_scanner;
    QChar m_delimiter = u',';
    DueloRecord m_record;
    QString m_unwrapped;
};

/** Serializes a sheet row as a CSV record. */
QString formatCsvRecord(const QStringList &cells)
{
    QStringList fields;
    for (const QString &cell : cells)
        fields.append(encodeCsvField(cell));
    return fields.join(u',');
}

QString formatSheetPrefix(const Table &sheet)
{
    QString opening;
    for (const TableRow &row : sheet.getRows().mid(0, SampledRecordCount))
        opening += formatCsvRecord(row.getCells()) + u'\n';
    return opening;
}

/** Whether the last column holds remarks. In a single record, such a field is an alternative that lacks its status. */
bool hasRemarkColumn(QStringView text)
{
    int remarkCount = 0;
    for (DueloRecordReader records(text); remarkCount <= limits::QuestionCount && records.readNext();) {
        if (records.getRecord().isComplete())
            return false;
        remarkCount += records.getRecord().hasTrailingRemark() ? 1 : 0;
    }
    return remarkCount > 1;
}

void addRecord(const DueloRecord &record, bool hasRemarks, int line, QStringView rawText, BankBuilder &builder)
{
    if (record.size() == 0)
        return builder.markLines(line, line, LineRole::Markup);
    if (!hasRemarks || !record.hasTrailingRemark())
        return record.addTo(builder, line, rawText);
    DueloRecord question = record;
    const QString message = DueloRecord::tr(
        "\"%1\" has no status, and was skipped as a remark, as on every line. If it is an alternative, end it in -true or -false.");
    builder.addWarning(line, "extra-cells", message.arg(createExcerpt(question.takeRemark())));
    question.addTo(builder, line, rawText);
}

} // namespace

FormatConfidence DueloFormat::detectFormat(const ParserInput &source) const
{
    const QString opening = source.getSheet() ? formatSheetPrefix(*source.getSheet()) : QString();
    DueloRecordReader records(source.getSheet() ? opening : source.getPrefix());
    int recordCount = 0;
    int completeCount = 0;
    int totalStatusCount = 0;
    int titleCount = 0;
    while (recordCount < SampledRecordCount && records.readNext()) {
        const DueloRecord &record = records.getRecord();
        totalStatusCount += record.getStatusCount();
        completeCount +=
            (record.isComplete() && (record.getStatusCount() > 2 || record.size() == 3)) || record.hasTrailingRemark()
                ? 1
                : 0;
        // Up to three title lines before the first question are not counted.
        if (record.size() > 0 && (totalStatusCount > 0 || ++titleCount > 3))
            ++recordCount;
    }
    if (2 * completeCount > recordCount)
        return FormatConfidence::Certain;
    return totalStatusCount > 0 || DueloRecord::containsStatus(source.getPrefix()) ? FormatConfidence::Possible
                                                                                   : FormatConfidence::NoMatch;
}

void DueloFormat::parse(const ParserInput &source, BankBuilder &builder) const
{
    if (source.getSheet()) {
        const QList<TableRow> &rows = source.getSheet()->getRows();
        const bool hasRemarks = hasRemarkColumn(formatSheetPrefix(*source.getSheet()));
        for (const TableRow &row : rows) {
            builder.reportProgress(row.getLine(), rows.last().getLine());
            QStringList cells = row.getCells();
            for (const SheetPicture &picture : source.getSheet()->getPictures().value(row.getLine()))
                cells[0] +=
                    u'\n' + formatPictureReference({}, builder.embedPicture(picture.getFileName(), picture.getBytes()));
            const QString rawText = formatCsvRecord(cells);
            for (DueloRecordReader records(rawText); records.readNext();)
                addRecord(records.getRecord(), hasRemarks, row.getLine(), rawText, builder);
        }
        return;
    }
    const bool hasRemarks = hasRemarkColumn(source.getText());
    DueloRecordReader records(source.getText());
    const CsvScanner &scanner = records.getScanner();
    if (!scanner.getDeclaredDelimiter().isNull())
        builder.markLines(1, 1, LineRole::Markup);
    while (records.readNext()) {
        builder.reportProgress(scanner.getOffset(), source.getText().size());
        builder.markRecord(scanner.getLine(), scanner.getRecord());
        addRecord(records.getRecord(), hasRemarks, scanner.getLine(), scanner.getRecord(), builder);
    }
}

QString DueloFormat::serialize(const Questions &questions) const
{
    QString text;
    for (const Question &question : questions) {
        FileError::throwIfInterrupted();
        text += encodeCsvField(question.getStatement(), DueloRecord::containsStatus(question.getStatement()));
        for (const Alternative &alternative : question.getAlternatives()) {
            const QLatin1String status(alternative.isRight() ? "-true" : "-false");
            text += u',' +
                    encodeCsvField(alternative.getText() + status, DueloRecord::containsStatus(alternative.getText()));
        }
        text += u'\n';
    }
    return text;
}

} // namespace duelo
