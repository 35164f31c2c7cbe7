#pragma once

#include "core/classroom/classes/student.h"
#include "ui/players/player_picker.h"
#include "ui/window/page.h"

namespace duelo {

class RevisionPanel;

/** The registered players beside a panel on the selected one. "Players" and "Practise" each add their own buttons. */
class PlayerListScreen : public Page {
    Q_OBJECT

public:
    /** The advice is what it says while nobody is registered. */
    PlayerListScreen(const QString &title, const QString &symbol, const QString &advice, PlayerPicker::Use use);

    /** Replaces the players and selects one; by default the one that was selected. */
    void setPlayers(const QList<Student> &players, const QUuid &selected = {});

    /** The panel that the listener of selected() fills in. */
    RevisionPanel &panel() const { return *m_panel; }

    /** Adds a button that acts on the selected player. A Main one also answers a double click. */
    void addPlayerButton(const QString &label, Button::Look look, const std::function<void(const Student &)> &act);

    /** Adds a button beside the title, which needs no player. */
    Button *addHeaderButton(const QString &label, const QString &symbol);

signals:
    /** Another player is selected. */
    void selected(const duelo::Student &player);

private:
    void followSelection();

    PlayerPicker *m_picker;
    RevisionPanel *m_panel;
    QWidget *m_empty;
    QList<Button *> m_playerButtons;
    Button *m_lastHeaderButton = nullptr;
};

} // namespace duelo
