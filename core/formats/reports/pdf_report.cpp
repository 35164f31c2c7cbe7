#include "core/formats/reports/pdf_report.h"

#include "core/classroom/reports/report_table.h"
#include "core/content/blocks.h"
#include "core/render/pdf/pdf_grid.h"
#include "core/render/pdf/report_charts.h"

namespace duelo {
namespace {

constexpr int MaxTopicColumns = 12;

void addReportHeading(PagedPdf &pdf, const QString &title, double bodyHeight = 60)
{
    pdf.addSpace(16);
    pdf.keepTogether(pdf.measureHeight(title, TextStyle::Heading) + 4 + bodyHeight);
    pdf.addText(title, TextStyle::Heading);
    pdf.addSpace(4);
}

QStringList formatPdfCells(const ReportTable::Row &row)
{
    QStringList texts;
    for (const QVariant &cell : row)
        texts.append(ReportTable::formatCell(cell));
    return texts;
}

/** `rawText` as plain text for a cell: a listing keeps its lines, and a figure is replaced by its summary. */
QString toPdfCellText(const QString &rawText)
{
    QStringList parts;
    for (const Block &block : parseBlocks(rawText)) {
        if (block.getKind() == Block::Kind::Prose)
            parts.append(block.toMarkedText().getPlainText());
        else
            parts.append(block.getKind() == Block::Kind::Listing ? block.getText() : block.toSummary());
    }
    return parts.join('\n');
}

/** The diagrams and pictures of `line`, keyed by column: 0 for the statement, 2 the key, 3 the common mistake. */
QMap<int, Blocks> collectCellFigures(const QuestionLine &line)
{
    const Question &question = line.getQuestion();
    const std::optional<Response> mistake = line.findCommonMistakeResponse();
    const QMap<int, QStringList> texts{
        {0, {question.getStatement()}},
        {2, question.getKeyTexts()},
        {3, mistake ? question.summarize(*mistake) : QStringList(line.getCommonMistake())}};
    QMap<int, Blocks> figures;
    for (const int column : texts.keys()) {
        for (const Block &block : parseBlocks(texts[column].join('\n'))) {
            // A results file has no picture bytes; the cell then shows only the picture's summary.
            if (block.getKind() == Block::Kind::Diagram ||
                !question.getPictures()[block.getPictureName()].getBytes().isEmpty())
                figures[column].append(block);
        }
    }
    return figures;
}

/** The height to reserve after a heading, so that a page break does not separate it from its table. */
double estimateFirstRowHeight(const QuestionLine &line)
{
    return collectCellFigures(line).isEmpty() ? 100 : 500;
}

void addReportSummary(PagedPdf &pdf, const Report &report)
{
    const ReportTable table = ReportTable::createSummary(report);
    const QStringList figures = formatPdfCells(table.getRows().first());
    pdf.addSpace(10);
    const QRectF band = pdf.reserve(56);
    const double width = band.width() / static_cast<double>(figures.size());
    QPainter &painter = pdf.getPainter();
    painter.fillRect(band, QColor(0xf1f4f8));
    painter.setPen(Qt::black);
    for (int index = 0; index < figures.size(); ++index) {
        const QRectF tile(band.left() + index * width, band.top(), width, band.height());
        painter.setFont(PagedPdf::getFont(TextStyle::Title));
        painter.drawText(tile.adjusted(0, 6, 0, -26), Qt::AlignCenter, figures[index]);
        painter.setFont(PagedPdf::getFont(TextStyle::Note));
        painter.drawText(tile.adjusted(3, 31, -3, 0), Qt::AlignHCenter | Qt::TextWordWrap, table.getHeadings()[index]);
    }
}

/** Prints `table` with an accuracy bar inserted at `barColumn`. `widths` covers only the table's own columns. */
void addTableWithBars(PagedPdf &pdf, const ReportTable &table, const QList<double> &widths, int barColumn,
                      double barWidth, const std::function<Tally(int)> &tallyOfRow)
{
    PdfGrid grid(pdf);
    for (int column = 0; column < widths.size(); ++column) {
        const bool text = table.getRows().first()[column].typeId() == QMetaType::QString;
        grid.addColumn(table.getHeadings()[column], widths[column], text ? Qt::AlignLeft : Qt::AlignHCenter);
        if (column + 1 == barColumn)
            grid.addColumn({}, barWidth);
    }
    for (int row = 0; row < table.getRows().size(); ++row) {
        QStringList cells = formatPdfCells(table.getRows()[row]);
        cells.insert(barColumn, QString());
        grid.addRow(cells, [&](const QList<QRectF> &boxes) {
            drawAccuracyBar(pdf.getPainter(), boxes[barColumn], tallyOfRow(row));
        });
    }
}

} // namespace

QByteArray PdfReport::render(const Report &report) const
{
    PagedPdf pdf(tr("Class report"));
    pdf.addText(tr("Class report"), TextStyle::Title);
    pdf.addText(report.getScopeText());
    if (report.getQuestions().isEmpty()) {
        pdf.addSpace(16);
        pdf.addText(tr("No registered player answered a question in this period."));
        return pdf.finish();
    }
    addReportSummary(pdf, report);

    const ReportTable topics = ReportTable::createByTopic(report);
    addReportHeading(pdf, topics.getTitle());
    addTableWithBars(pdf, topics, {32, 12, 10, 10}, 4, 36,
                     [&](int row) { return report.getScorecard().getTally(topics.getRows()[row].first().toString()); });
    addDays(pdf, report);

    const ReportTable students = ReportTable::createByStudent(report);
    addReportHeading(pdf, students.getTitle(), 100);
    pdf.addText(Report::getWinsNote(), TextStyle::Note);
    if (const QString note = report.getDuplicateNote(); !note.isEmpty())
        pdf.addText(note, TextStyle::Note);
    pdf.addSpace(4);
    addTableWithBars(pdf, students, {100, 62, 50, 41, 41, 42, 40, 44, 44}, 5, 26,
                     [&](int row) { return report.getStudents()[row].getScorecard().getOverall(); });
    addStudentTopics(pdf, report);
    addMisconceptions(pdf, report);
    addQuestions(pdf, report);
    return pdf.finish();
}

void PdfReport::addDays(PagedPdf &pdf, const Report &report)
{
    constexpr double ChartHeight = 130;
    addReportHeading(pdf, tr("% right by day"), ChartHeight);
    const QRectF box = pdf.reserve(ChartHeight);
    pdf.getPainter().setFont(PagedPdf::getFont(TextStyle::Note));
    drawAccuracyByDay(pdf.getPainter(), box, report.getDailyTallies());
}

void PdfReport::addStudentTopics(PagedPdf &pdf, const Report &report)
{
    const ReportTable table = ReportTable::createByStudentAndTopic(report);
    const QStringList allTopics = report.getScorecard().getTopics();
    for (qsizetype first = 0; first < allTopics.size(); first += MaxTopicColumns) {
        const QStringList topics = allTopics.mid(first, MaxTopicColumns);
        PdfGrid grid(pdf);
        grid.addColumn(table.getHeadings().first(), MaxTopicColumns / 2.0, Qt::AlignLeft);
        QStringList legend;
        for (const QString &topic : topics) {
            const QString number = QString::number(first + legend.size() + 1);
            grid.addColumn(number, static_cast<double>(MaxTopicColumns) / static_cast<double>(topics.size()));
            legend.append(number + '.' + QChar(QChar::Nbsp) + topic);
        }
        addReportHeading(pdf, table.getTitle(), 100);
        pdf.addText(legend.join("    "), TextStyle::Note);
        pdf.addSpace(4);
        for (qsizetype row = 0; row < table.getRows().size(); ++row) {
            const Scorecard &card = report.getStudents()[row].getScorecard();
            if (card.getOverall().getTotalCount() == 0)
                continue;
            const ReportTable::Row &cells = table.getRows()[row];
            grid.addRow(
                formatPdfCells(cells.first(1) + cells.mid(first + 1, topics.size())), [&](const QList<QRectF> &boxes) {
                    for (qsizetype column = 0; column < topics.size(); ++column)
                        drawAccuracyBackground(pdf.getPainter(), boxes[column + 1], card.getTally(topics[column]));
                });
        }
    }
}

void PdfReport::addMisconceptions(PagedPdf &pdf, const Report &report)
{
    const QList<QuestionLine> lines = report.getMisconceptions();
    if (lines.isEmpty())
        return;
    addReportHeading(pdf, ReportTable::createMisconceptions(report).getTitle(), estimateFirstRowHeight(lines.first()));
    pdf.addText(tr("In a Clash, students dare when they are sure. These are the questions that they dared and missed."),
                TextStyle::Note);
    pdf.addSpace(4);
    PdfGrid grid(pdf);
    grid.addColumn(tr("Question"), 35, Qt::AlignLeft);
    grid.addColumn(tr("Sure and wrong"), 16);
    grid.addColumn(tr("Right answer"), 24, Qt::AlignLeft);
    grid.addColumn(tr("Wrong answer most chosen"), 25, Qt::AlignLeft);
    for (const QuestionLine &line : lines) {
        grid.addRow({toPdfCellText(line.getQuestion().getStatement()),
                     QString("%1/%2").arg(line.getFailedDareCount()).arg(line.getTally().getTotalCount()),
                     toPdfCellText(line.getKeyText()), toPdfCellText(line.getCommonMistake())},
                    collectCellFigures(line), line.getQuestion().getPictures());
    }
}

void PdfReport::addQuestions(PagedPdf &pdf, const Report &report)
{
    addReportHeading(pdf, ReportTable::createByQuestion(report).getTitle(),
                     estimateFirstRowHeight(report.getQuestions().first()));
    PdfGrid grid(pdf);
    grid.addColumn(tr("Question"), 40, Qt::AlignLeft);
    grid.addColumn(tr("Right"), 11);
    grid.addColumn(tr("Right answer"), 24, Qt::AlignLeft);
    grid.addColumn(tr("Wrong answer most chosen"), 25, Qt::AlignLeft);
    for (const QuestionLine &line : report.getQuestions()) {
        const Tally answers = line.getTally();
        const QString mistake =
            toPdfCellText(line.getCommonMistake()) + QString(" (%1\u00d7)").arg(line.getCommonMistakeCount());
        grid.addRow(
            {toPdfCellText(line.getQuestion().getStatement()),
             answers.formatPercent() + QString("\n%1/%2").arg(answers.getCorrectCount()).arg(answers.getTotalCount()),
             toPdfCellText(line.getKeyText()), line.getCommonMistakeCount() > 0 ? mistake : QString()},
            collectCellFigures(line), line.getQuestion().getPictures(),
            [&](const QList<QRectF> &boxes) { drawAccuracyBackground(pdf.getPainter(), boxes[1], answers); });
    }
}

} // namespace duelo
