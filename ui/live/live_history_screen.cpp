#include "ui/live/live_history_screen.h"

#include "ui/charts/row_table.h"

namespace duelo {

LiveHistoryScreen::LiveHistoryScreen(QList<LiveReport> reports, const QList<SchoolClass> &classes)
    : Page(tr("Past classes"), "chart")
{
    if (reports.isEmpty()) {
        body()->addWidget(emptyState("tatu", tr("No class has a report yet"),
                                     tr("A class leaves a report once it has moved past its first revealed question.")),
                          1);
        return;
    }
    std::ranges::reverse(reports);
    QHash<QUuid, QString> classLabels;
    for (const SchoolClass &schoolClass : classes)
        classLabels.insert(schoolClass.getId(), schoolClass.getLabel());
    auto *table = new RowTable(tr("Past classes"));
    table->addColumn(tr("Date"), 3);
    table->addColumn(tr("Class"), 4);
    table->addNarrowColumn(tr("Questions"), "000");
    table->addNarrowColumn(tr("Participants"), "000");
    table->setItems(reports, [classLabels](const LiveReport &report) -> QList<Cell> {
        return {Cell(QLocale().toString(report.getStartTime(), QLocale::ShortFormat))
                    .ranked(static_cast<double>(report.getStartTime().toSecsSinceEpoch())),
                Cell(classLabels.value(report.getClassId(), tr("No class"))),
                Cell::number(static_cast<int>(report.getQuestions().size())),
                Cell::number(static_cast<int>(report.getRows().size()))};
    });
    body()->addWidget(table, 1);
    addButton(tr("Open the report"), Button::Look::Main,
              [this, table, reports] { emit reportRequested(reports[table->currentRow()].getId()); });
    connect(table, &RowTable::opened, this, [this, reports](int row) { emit reportRequested(reports[row].getId()); });
    setFirstFocus(table);
}

} // namespace duelo
