#include "ui/players/player_list_screen.h"

#include "ui/players/revision_panel.h"

namespace duelo {

PlayerListScreen::PlayerListScreen(const QString &title, const QString &symbol, const QString &advice,
                                   PlayerPicker::Use use)
    : Page(title, symbol), m_picker(new PlayerPicker(use)), m_panel(new RevisionPanel),
      m_empty(emptyState("tucano", tr("Nobody is registered yet"), advice))
{
    body()->addLayout(new HBox(16, {{m_picker, 13}, {m_panel, 7}, {m_empty, 1}}), 1);
    connect(m_picker, &PlayerPicker::moved, this, &PlayerListScreen::followSelection);
}

void PlayerListScreen::setPlayers(const QList<Student> &players, const QUuid &selected)
{
    const bool empty = players.isEmpty();
    const bool changes = m_empty->isHidden() == empty;
    m_empty->setVisible(empty);
    m_picker->setVisible(!empty);
    m_panel->setVisible(!empty);
    for (Button *button : std::as_const(m_playerButtons))
        button->setVisible(!empty);
    m_picker->setPlayers(players, selected);
    const qsizetype count = players.size();
    setStatus(empty ? QString() : tr("%Ln players", nullptr, count));
    QWidget *first = empty ? static_cast<QWidget *>(m_lastHeaderButton) : m_picker;
    if (first)
        setFirstFocus(first);
    if (first && changes && isVisible())
        first->setFocus();
}

void PlayerListScreen::followSelection()
{
    const std::optional<Student> player = m_picker->current();
    for (Button *button : std::as_const(m_playerButtons))
        button->setEnabled(player.has_value());
    if (player)
        emit selected(*player);
    else
        m_panel->clear();
}

void PlayerListScreen::addPlayerButton(const QString &label, Button::Look look,
                                       const std::function<void(const Student &)> &act)
{
    Button *button = addButton(label, look, [this, act] {
        if (const std::optional<Student> player = m_picker->current())
            act(*player);
    });
    m_playerButtons.append(button);
    if (look == Button::Look::Main)
        connect(m_picker, &PlayerPicker::opened, button, &Button::click);
}

Button *PlayerListScreen::addHeaderButton(const QString &label, const QString &symbol)
{
    m_lastHeaderButton = new Button(label, Button::Look::Plain, symbol);
    header()->addWidget(m_lastHeaderButton);
    return m_lastHeaderButton;
}

} // namespace duelo
