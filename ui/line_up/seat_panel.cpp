#include "ui/line_up/seat_panel.h"

#include "core/match/computer_opponent.h"
#include "ui/players/player_fields.h"
#include "ui/players/player_picker.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scene_view.h"
#include "ui/window/dialog.h"

namespace duelo {

SeatPanel::SeatPanel(int seat, const QList<Student> &registered, Namesakes namesakes)
    : Surface(Tone::Sunken, 18, 10), m_namesakes(std::move(namesakes)),
      m_ways(new ChoiceRow(tr("Who is player %1").arg(seat + 1), {tr("New"), tr("Registered"), tr("Guest")})),
      m_list(new PlayerPicker(PlayerPicker::Use::Finding)), m_levels(new ChoiceRow(tr("Level of the computer"))),
      m_note(new Label({}, 16, QFont::Medium, Tone::Muted)), m_error(new Label({}, 15, QFont::DemiBold, Tone::Wrong)),
      m_typed(new PlayerFields(seat + 1)), m_picture(new SceneView("scenes/landscape", {}, 12))
{
    if (seat == 1)
        m_ways->add(new Button(tr("Computer")))->setTextSize(15);
    m_list->setNames(tr("Search for player %1").arg(seat + 1), tr("Player %1, from the list").arg(seat + 1));
    m_list->setPlayers(registered);
    const QStringList levels = {tr("Easy"), tr("Medium"), tr("Hard")};
    for (int n = 0; n < levels.size(); ++n)
        m_levels->add(new Button(levels[n]))->setHint(tr("%1% right").arg(ComputerOpponent::Accuracies.at(n)));
    m_levels->setCurrent(1);
    const QStringList symbols = {"pencil", "people", "star", "robot"};
    for (int n = 0; n <= static_cast<int>(seat == 1 ? Way::Computer : Way::Guest); ++n) {
        // Large text needs the room.
        if (Theme::looks().textSize() == Looks::TextSizes.front())
            m_ways->button(n)->setSymbol(symbols[n]);
        m_ways->button(n)->setTextSize(14);
    }
    m_picture->setMirrored(seat == 1);
    const QString host = seat == 0 ? "onca" : "coruja";
    m_picture->setFigure(Art::figure(host, Pose::Attack));
    auto *heading =
        new HBox(6, {ArtView::figure(host, Pose::Idle, 70, seat == 1),
                     new Label(tr("Player %1").arg(seat + 1), 28, QFont::Black, Theme::seatTone(seat)), nullptr});
    heading->setDirection(seat == 0 ? QBoxLayout::LeftToRight : QBoxLayout::RightToLeft);
    column()->addLayout(heading);
    setOutline(Theme::seatTone(seat));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_ways, m_list, m_levels, m_error, m_note, m_typed})
        column()->addWidget(widget, widget == m_list ? 100 : 0);
    column()->addWidget(m_picture, 100);
    column()->addStretch(1);
    showWay();
    connect(m_ways, &ChoiceRow::chosen, this, [this] {
        showWay();
        focusMistake();
    });
    connect(m_list, &PlayerPicker::moved, this, &SeatPanel::showNote);
    connect(m_typed, &PlayerFields::nameTyped, this, &SeatPanel::showNote);
}

void SeatPanel::turnToList(const std::optional<Student> &player)
{
    if (player)
        m_list->select(*player);
    if (!m_list->isEmpty())
        m_ways->setCurrent(static_cast<int>(Way::Listed));
}

SeatPanel::Way SeatPanel::way() const
{
    return static_cast<Way>(m_ways->current());
}

QList<Student> SeatPanel::namesakes() const
{
    const QString name = m_typed->typedName().trimmed();
    return way() != Way::New || name.isEmpty() || name == m_disownedName ? QList<Student>() : m_namesakes(name);
}

bool SeatPanel::askAboutName(const std::function<void()> &then)
{
    const QList<Student> listed = namesakes();
    if (listed.isEmpty())
        return false;
    auto *dialog = new Dialog(this, "people", tr("Is this you?"),
                              tr("This name is on a class list. Whoever is on it plays at once, with no form."));
    for (const Student &student : listed) {
        auto *tile = new Button(student.getLabel(), Button::Look::Tile, "right");
        tile->setHint(listed.size() > 1 ? student.getEnrolment() : QString());
        const auto take = [this, student, then] {
            turnToList(student);
            then();
        };
        dialog->addTile(tile, take, true);
    }
    dialog->addButton(tr("I am someone else"), Button::Look::Quiet, [this, then] {
        m_disownedName = m_typed->typedName().trimmed();
        then();
    });
    dialog->open();
    return true;
}

void SeatPanel::showWay()
{
    const bool lists = way() == Way::Listed && !m_list->isEmpty();
    m_list->setVisible(lists);
    m_levels->setVisible(way() == Way::Computer);
    m_typed->setVisible(way() == Way::New || way() == Way::Guest);
    m_picture->setVisible(way() != Way::New && !lists);
    if (way() == Way::New)
        m_typed->showAll();
    else if (way() == Way::Guest)
        m_typed->showNicknameOnly();
    showNote();
}

void SeatPanel::showNote()
{
    QString note;
    Tone tone = Tone::Muted;
    if (!namesakes().isEmpty()) {
        note = tr("This name is on a class list. Choose \"Registered\".");
        tone = Tone::Gold;
    } else if (way() == Way::New) {
        note = m_list->isEmpty() ? QString() : tr("Played before, or on the class list? Choose \"Registered\".");
    } else if (way() == Way::Guest) {
        note = tr("A guest plays at once, and stays out of the ranking and the reports.");
    } else if (way() == Way::Computer) {
        note = tr("The computer plays by the same rules as you do.");
    } else if (m_list->isEmpty()) {
        note = tr("Nobody is registered yet. Choose \"New\".");
    } else if (const std::optional<Student> player = m_list->current()) {
        note = tr("Playing as %1").arg(player->getLabel());
        tone = Tone::Gold;
    } else {
        note = tr("Type your name, or click it in the list.");
    }
    m_error->hide();
    m_note->setTone(tone);
    m_note->setTextOrHide(note);
}

Contestant::Kind SeatPanel::kind() const
{
    using Kind = Contestant::Kind;
    return way() == Way::Computer ? Kind::Computer : way() == Way::Guest ? Kind::Guest : Kind::Registered;
}

int SeatPanel::accuracy() const
{
    return way() == Way::Computer ? ComputerOpponent::Accuracies.at(m_levels->current()) : 0;
}

std::optional<Player> SeatPanel::read()
{
    if (way() == Way::Computer)
        return Player({}, Nickname(tr("Computer")));
    if (way() != Way::Listed)
        return m_typed->read(way() == Way::New ? m_newId : QUuid());
    const std::optional<Student> player = m_list->current();
    if (!player) {
        m_error->setTextOrHide(tr("Choose yourself from the list, or register as new."));
        return std::nullopt;
    }
    return Player(player->getId(), Nickname(player->getNickname()));
}

void SeatPanel::markStored(const QUuid &id)
{
    if (way() == Way::New)
        m_newId = id;
}

void SeatPanel::reject(const QString &message)
{
    if (!m_typed->isHidden()) {
        m_typed->rejectNickname(message);
    } else {
        m_error->setTextOrHide(message);
        focusMistake();
    }
}

void SeatPanel::focusMistake()
{
    m_list->focusProxy()->setAccessibleDescription(m_error->isHidden() ? QString() : m_error->text());
    if (!m_typed->isHidden())
        m_typed->focusMistake();

    else if (!m_list->isHidden())
        m_list->setFocus();
    else
        m_ways->button(m_ways->current())->setFocus();
}

} // namespace duelo
