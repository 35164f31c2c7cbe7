#include "ui/report/sources_screen.h"

#include "core/classroom/reports/period.h"
#include "ui/charts/row_table.h"
#include "ui/window/dialog.h"
#include <QFileInfo>

namespace duelo {

SourcesScreen::SourcesScreen()
    : Page(tr("Results"), "folder"), m_warning(new Button({}, Button::Look::Tile, "warning")),
      m_table(new RowTable(tr("Results that were added"), true)),
      m_empty(emptyState(
          "tatu", tr("Drop the results here"),
          tr("Drag in the files that the students handed in, or the lesson's whole folder. They are kept for good, and nothing counts twice.")))
{
    m_remove = addButton(tr("Take out"), Button::Look::Quiet, [this] { askToRemove(); });
    auto *exportAll = new Button(tr("Export results"), Button::Look::Quiet);
    header()->addWidget(exportAll);
    m_table->addColumn(tr("Source"), 1);
    m_table->addNarrowColumn(tr("Added on"), "00/00/0000");
    m_table->addNarrowColumn(tr("Matches"), "000");
    m_table->addNarrowColumn(tr("Other answers"), "000");
    body()->addWidget(m_warning);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_empty, 1);
    connect(exportAll, &Button::clicked, this, &SourcesScreen::exportRequested);
    connect(m_warning, &Button::clicked, this, &SourcesScreen::showConflicts);
}

void SourcesScreen::present(const QList<ResultSource> &sources, const QList<KeyConflict> &conflicts)
{
    m_sources = sources;
    m_conflicts = conflicts;
    const auto cells = [](const ResultSource &source) {
        const QFileInfo file(source.getName());
        const QString name = file.isAbsolute() ? file.fileName() : source.getName();
        const QDateTime &when = source.getImportTime();
        return QList{Cell(name, name == source.getName() ? QString() : source.getName()).marked("folder"),
                     Cell(Period::formatDay(when.date()), when.toString("HH:mm"))
                         .ranked(static_cast<double>(when.toMSecsSinceEpoch())),
                     Cell::number(source.getMatchCount()), Cell::number(source.getPracticeCount())};
    };
    m_table->setItems(sources, cells, m_table->currentRow());
    m_table->setVisible(!sources.isEmpty());
    m_remove->setVisible(!sources.isEmpty());
    m_empty->setVisible(sources.isEmpty());
    m_warning->setLabel(tr("%Ln keys differ from yours", nullptr, conflicts.size()));
    m_warning->setVisible(!conflicts.isEmpty());
    setStatus(sources.isEmpty() ? QString() : tr("Drop more files here."));
}

void SourcesScreen::askToRemove()
{
    const ResultSource source = m_sources[m_table->currentRow()];
    Dialog::confirm(
        this, tr("Take these results out?"),
        source.getName() + '\n' +
            tr("What came only from there leaves the ranking, the report and the marks. The file stays, and can be added again."),
        tr("Take out"), [this, key = source.getKey()] { emit removeConfirmed(key); });
}

void SourcesScreen::showConflicts()
{
    constexpr int MostShown = 50;
    auto *dialog = new Dialog(this, "warning", m_warning->label());
    for (const KeyConflict &conflict : m_conflicts.mid(0, MostShown))
        dialog->body()->addWidget(new Label(conflict.getMessage(), 16));
    dialog->addButton(tr("Dismiss"), Button::Look::Plain, [this] { emit conflictsDismissed(); });
    dialog->openToRead(900);
}

} // namespace duelo
