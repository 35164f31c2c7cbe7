#include "ui/live/seats_screen.h"

#include "ui/charts/row_table.h"

namespace duelo {

SeatsScreen::SeatsScreen(const LiveLesson &lesson, const QList<Student> &roster, SeatDialogs::ActionHandler playAction,
                         std::function<bool(int seat)> isConnected)
    : Page(tr("Participants"), "people"), m_playAction(std::move(playAction)),
      m_dialogs(this, lesson, roster, m_playAction), m_isConnected(std::move(isConnected)),
      m_table(new RowTable(tr("Participants"))), m_joinToggleButton(new Button({}, Button::Look::Plain, "lock"))
{
    const auto addSeatButton = [this](const QString &label, void (SeatDialogs::*showDialog)(int) const) {
        return addButton(label, Button::Look::Plain,
                         [this, showDialog] { (m_dialogs.*showDialog)(getSelectedSeat()); });
    };
    m_membersButton = addSeatButton(tr("Members"), &SeatDialogs::showMembersDialog);
    m_releaseButton = addSeatButton(tr("Free the name"), &SeatDialogs::showReleaseDialog);
    m_renameButton = addSeatButton(tr("Rename"), &SeatDialogs::showRenameDialog);
    m_removeButton = addSeatButton(tr("Remove"), &SeatDialogs::showRemoveDialog);
    header()->addWidget(m_joinToggleButton);
    m_table->addColumn(tr("Name"), 3);
    if (m_dialogs.hasRoster())
        m_table->addColumn(tr("Counts for"), 4);
    m_table->addColumn(tr("Side"), 2);
    m_table->addColumn(tr("Answers by"), 2);
    body()->addWidget(m_table, 1);
    if (m_dialogs.hasRoster())
        setStatus(tr("\"Rename\" also links a nickname to the class list."));
    setFirstFocus(m_table);
    connect(m_table, &RowTable::moved, this, &SeatsScreen::updateButtons);
    connect(m_joinToggleButton, &Button::clicked, this, [this] {
        m_playAction(LiveAction(m_view->getAudience().isJoinAllowed() ? LiveAction::Type::DisallowJoin
                                                                      : LiveAction::Type::AllowJoin));
    });
}

void SeatsScreen::setView(const LiveView &view)
{
    const int selected = m_table->currentRow();
    const QList<int> previousSeats = m_seats;
    m_view = view;
    m_seats.clear();
    for (int seat = 0; seat < view.getAudience().getSeats().size(); ++seat) {
        if (view.getAudience().isPresent(seat))
            m_seats.append(seat);
    }
    if (m_seats == previousSeats)
        m_table->refresh();
    else
        m_table->setItems(m_seats, [this](int seat) { return createRowCells(seat); }, selected);
    m_joinToggleButton->setLabel(view.getAudience().isJoinAllowed() ? tr("Close the door") : tr("Open the door"));
    updateButtons();
}

QList<Cell> SeatsScreen::createRowCells(int seat) const
{
    const Participant &participant = m_view->getAudience().getSeats()[seat];
    QString answerMethod = m_isConnected(seat) ? tr("Browser") : tr("Browser, away");
    if (participant.isTeam())
        answerMethod = tr("Cards");
    if (participant.isReleased())
        answerMethod = tr("Free name");
    QList<Cell> cells = {
        Cell::person(participant.getName()),
        Cell(m_view->getSides()[participant.getSide()].getName()).toned(Theme::seatTone(participant.getSide())),
        Cell(answerMethod)};
    if (const QString owners = m_dialogs.formatOwners(seat); m_dialogs.hasRoster())
        cells.insert(1, owners.isEmpty() ? Cell(tr("Nobody (no mark)")).toned(Tone::Gold) : Cell(owners));
    return cells;
}

int SeatsScreen::getSelectedSeat() const
{
    return m_seats.value(m_table->currentRow(), LiveAction::NoSeat);
}

void SeatsScreen::updateButtons()
{
    const Audience &audience = m_view->getAudience();
    const int seat = getSelectedSeat();
    m_renameButton->setEnabled(audience.isPresent(seat));
    m_removeButton->setEnabled(audience.isPresent(seat));
    const bool isTeam = audience.getTeamSeats().contains(seat);
    m_membersButton->setVisible(isTeam && m_dialogs.hasRoster());
    m_releaseButton->setVisible(!isTeam);
    m_releaseButton->setEnabled(audience.isPresent(seat) && !audience.getSeats()[seat].isReleased());
}

} // namespace duelo
