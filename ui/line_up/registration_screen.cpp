#include "ui/line_up/registration_screen.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/field.h"
#include "ui/window/dialog.h"
#include <QKeyEvent>

namespace duelo {

RegistrationScreen::RegistrationScreen(const QList<Student> &registered, const SeatPanel::Namesakes &namesakes)
    : Page(tr("Who is duelling?"), "people"),
      m_seats{new SeatPanel(0, registered, namesakes), new SeatPanel(1, registered, namesakes)}
{
    // Equal halves, whatever each holds.
    body()->addLayout(
        new HBox(6, {{evenShare(m_seats[0]), 1}, ArtView::symbol("clash", 64), {evenShare(m_seats[1]), 1}}), 1);
    setStatus(tr("These details never leave this computer. Only the nickname shows in play."));
    addButton(tr("Continue"), Button::Look::Main, [this] { submit(); });
    setFirstFocus(seat(0).findChild<Field *>());
}

Button *RegistrationScreen::offerLastPair(const QString &first, const QString &second)
{
    auto *again = new Button(tr("%1 × %2 again").arg(first, second), Button::Look::Main, 16, "sword");
    header()->addWidget(again, 0, Qt::AlignVCenter);
    setFirstFocus(again);
    return again;
}

void RegistrationScreen::submit()
{
    for (SeatPanel *panel : m_seats) {
        if (panel->askAboutName([this] { submit(); }))
            return;
    }
    const std::optional<Player> first = seat(0).read();
    const std::optional<Player> second = seat(1).read();
    if (!first || !second)
        seat(first ? 1 : 0).focusMistake();
    else if (first->getNickname() == second->getNickname())
        seat(1).reject(tr("Player 1 already has this nickname. Choose another."));
    else
        emit submitted(*first, *second);
}

void RegistrationScreen::keyPressEvent(QKeyEvent *event)
{
    const QList<Field *> fields = findChildren<Field *>();
    const auto isFilled = [](const Field *field) { return field->isVisible() && !field->text().isEmpty(); };
    if (event->key() == Qt::Key_Escape && std::any_of(fields.begin(), fields.end(), isFilled))
        Dialog::confirm(this, tr("Go back?"), tr("What was typed here will be cleared."), tr("Go back"),
                        [this] { emit backRequested(); });
    else
        Page::keyPressEvent(event);
}

} // namespace duelo
