#include "ui/live/live_report_screen.h"

#include "core/content/blocks.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/choice_row.h"

namespace duelo {

LiveReportScreen::LiveReportScreen(const LiveLesson &lesson, const QList<Student> &roster,
                                   const SeatDialogs::ActionHandler &playAction)
    : Page(tr("Report of the class"), "chart"), m_lesson(lesson),
      m_dialogs(this, lesson, roster,
                [this, playAction](const LiveAction &action) {
                    playAction(action);
                    updateTables();
                }),
      m_seatTable(new RowTable(tr("Participants"))), m_questionTable(new RowTable(tr("Questions")))
{
    m_discardButton = addButton(tr("Discard the votes"), Button::Look::Plain,
                                [this] { m_dialogs.showDiscardDialog(getSelectedSeat()); });
    m_membersButton =
        addButton(tr("Members"), Button::Look::Plain, [this] { m_dialogs.showMembersDialog(getSelectedSeat()); });
    m_linkButton = addButton(tr("Link to a student"), Button::Look::Plain,
                             [this] { m_dialogs.showLinkDialog(getSelectedSeat()); });
    auto *tabs = new ChoiceRow(tr("Report of the class"), {tr("Participants"), tr("Questions")});
    header()->addWidget(tabs);
    m_seatTable->addColumn(tr("Name"), 3);
    if (m_dialogs.hasRoster())
        m_seatTable->addColumn(tr("Counts for"), 4);
    m_seatTable->addNarrowColumn(tr("Votes"), "000/000");
    m_seatTable->addColumn(tr("Right at the first vote"), 3);
    m_questionTable->addNarrowColumn("#", "000");
    m_questionTable->addColumn(tr("Question"), 7);
    m_questionTable->addColumn(tr("Right at the first vote"), 3);
    m_questionTable->setForReading();
    body()->addWidget(m_seatTable, 1);
    body()->addWidget(m_questionTable, 1);
    m_questionTable->hide();
    connect(tabs, &ChoiceRow::chosen, this, [this](int tab) {
        m_seatTable->setVisible(tab == 0);
        m_questionTable->setVisible(tab == 1);
        updateButtons();
    });
    connect(m_seatTable, &RowTable::moved, this, &LiveReportScreen::updateButtons);
    setFirstFocus(m_seatTable);
    updateTables();
}

void LiveReportScreen::updateTables()
{
    const LiveReport report({}, {}, m_lesson);
    QList<QList<Cell>> seatCells;
    int unlinkedCount = 0;
    m_seats.clear();
    for (const LiveReportRow &row : LiveReport::collectSeatRows(m_lesson)) {
        m_seats.append(row.getSeat());
        seatCells.append(createSeatCells(report, row));
        unlinkedCount += row.countVotes() > 0 && m_dialogs.formatOwners(row.getSeat()).isEmpty() ? 1 : 0;
    }
    m_seatTable->setItems(seatCells, std::identity(), std::max(0, m_seatTable->currentRow()));
    m_questionTable->setRows(static_cast<int>(report.getQuestions().size()), [report](int index) -> QList<Cell> {
        return {Cell::number(index + 1),
                Cell(formatSpokenText(report.getQuestions()[index].getStatement()).simplified()),
                Cell::share(report.computeQuestionTally(index))};
    });
    setStatus(m_dialogs.hasRoster() && unlinkedCount > 0 ? tr("%n without a mark", nullptr, unlinkedCount) : QString(),
              Tone::Gold);
    updateButtons();
}

QList<Cell> LiveReportScreen::createSeatCells(const LiveReport &report, const LiveReportRow &row) const
{
    QList<Cell> cells = {
        Cell::person(row.getName()),
        Cell(QString("%1/%2").arg(row.countVotes()).arg(row.getVotes().size())).ranked(row.countVotes()),
        Cell::share(report.computeScore(row))};
    if (const QString owners = m_dialogs.formatOwners(row.getSeat()); m_dialogs.hasRoster())
        cells.insert(1, owners.isEmpty() ? Cell(tr("Nobody (no mark)")).toned(Tone::Gold) : Cell(owners));
    return cells;
}

int LiveReportScreen::getSelectedRow() const
{
    return m_seatTable->isHidden() ? -1 : m_seatTable->currentRow();
}

void LiveReportScreen::updateButtons()
{
    const int seat = getSelectedSeat();
    const bool isSelected = seat != LiveAction::NoSeat;
    const bool isTeam = isSelected && m_lesson.getAudience().getSeats()[seat].isTeam();
    m_discardButton->setEnabled(isSelected && m_lesson.countVotes(seat) > 0);
    m_membersButton->setVisible(m_dialogs.hasRoster() && isTeam);
    m_linkButton->setVisible(m_dialogs.hasRoster() && !isTeam);
    m_linkButton->setEnabled(isSelected);
}

} // namespace duelo
