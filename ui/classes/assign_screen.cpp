#include "ui/classes/assign_screen.h"

#include "ui/charts/statistics.h"
#include "ui/players/player_picker.h"
#include "ui/widgets/choice_row.h"

namespace duelo {

AssignScreen::AssignScreen(const QString &className, const QList<Student> &unassigned, const QList<Student> &outsiders)
    : Page(tr("Add to %1").arg(className), "people")
{
    auto *whom = new ChoiceRow(tr("Whom to list"), {tr("In no class"), tr("All players")});
    auto *picker = new PlayerPicker(PlayerPicker::Use::Ticking);
    header()->addWidget(whom);
    body()->addWidget(besideCharacter(picker, "scenes/landscape", "tucano"), 1);
    picker->setPlayers(unassigned);
    connect(whom, &ChoiceRow::chosen, this, [=](int tab) { picker->setPlayers(tab == 0 ? unassigned : outsiders); });
    whom->setCurrent(unassigned.isEmpty() ? 1 : 0);

    addButton(tr("Tick all"), Button::Look::Plain, [picker] { picker->toggleAll(); });
    Button *add =
        addButton(tr("Add to the class"), Button::Look::Main, [this, picker] { emit submitted(picker->ticked()); });
    add->setEnabled(false);
    connect(picker, &PlayerPicker::ticksChanged, this, [this, picker, add] {
        add->setEnabled(!picker->ticked().isEmpty());
        setStatus(tr("%Ln players", nullptr, picker->ticked().size()));
    });
    setFirstFocus(picker);
}

} // namespace duelo
