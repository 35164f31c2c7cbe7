#include "ui/tournament/tournament_list_screen.h"

#include "core/classroom/reports/period.h"
#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/window/dialog.h"

namespace duelo {

TournamentListScreen::TournamentListScreen()
    : Page(tr("Tournaments"), "bracket"), m_table(new RowTable(tr("List of tournaments"), true)),
      m_empty(emptyState("mico", tr("Who will be the first champion?"),
                         tr("A knock-out for %1 to %2 registered players. It can go on across several days.")
                             .arg(Tournament::MinPlayers)
                             .arg(Tournament::MaxPlayers)))
{
    m_remove = addButton(tr("Delete"), Button::Look::Quiet, [this] {
        const Tournament &tournament = m_tournaments[m_table->currentRow()];
        Dialog::confirm(this, tr("Delete \"%1\"?").arg(tournament.getName()),
                        tr("The bracket is lost. Its matches stay in the history, the ranking and the reports."),
                        tr("Delete"), [this, id = tournament.getId()] { emit removeConfirmed(id); });
    });
    m_new = addButton(tr("New tournament"), Button::Look::Plain, [this] { emit newRequested(); });
    m_open = addButton(tr("Open"), Button::Look::Main,
                       [this] { emit openRequested(m_tournaments[m_table->currentRow()].getId()); });
    m_table->addColumn(tr("Tournament"), 1);
    m_table->addNarrowColumn(tr("Players"), "00");
    m_table->addColumn(tr("Status"), 1);
    body()->addWidget(besideCharacter(m_table, "scenes/victory", "mico"), 1);
    body()->addWidget(m_empty, 1);
    connect(m_table, &RowTable::opened, m_open, &Button::click);
}

void TournamentListScreen::present(const QList<Tournament> &tournaments)
{
    m_tournaments = tournaments;
    const bool empty = tournaments.isEmpty();
    m_table->setItems(tournaments, cellsOf, m_table->currentRow());
    m_empty->setVisible(empty);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_table->parentWidget(), m_remove, m_open})
        widget->setVisible(!empty);
    m_new->setLook(empty ? Button::Look::Main : Button::Look::Plain);
    setMainButton(empty ? m_new : m_open);
    (empty ? static_cast<QWidget *>(m_new) : m_table)->setFocus();
}

QList<Cell> TournamentListScreen::cellsOf(const Tournament &tournament)
{
    Cell status;
    if (const std::optional<Entrant> champion = tournament.getChampion()) {
        status = Cell(champion->getNickname(), tr("Won the tournament")).marked("trophy").toned(Tone::Gold);
    } else if (const std::optional<Bout> next = tournament.findNextBout()) {
        status = Cell(tournament.getRoundName(next->getRound()),
                      tr("Next: %1 × %2").arg(next->getEntrant(0)->getNickname(), next->getEntrant(1)->getNickname()))
                     .marked("sword");
    }
    return {Cell(tournament.getName(), Period::formatDay(tournament.getCreatedAt().date())).marked("bracket"),
            Cell::number(static_cast<int>(tournament.getEntrants().size())), status};
}

} // namespace duelo
