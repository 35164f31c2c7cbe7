#include "ui/tournament/tournament_form.h"

#include "core/classroom/tournament/tournament.h"
#include "core/match/match_terms.h"
#include "ui/players/player_picker.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/surface.h"

#include <QLineEdit>

namespace duelo {

TournamentForm::TournamentForm(const QList<Student> &players, QList<Mode> modes)
    : Page(tr("New tournament"), "bracket"), m_modes(std::move(modes)),
      m_picker(new PlayerPicker(PlayerPicker::Use::Ticking)), m_name(new QLineEdit), m_mode(new Picker(tr("Mode"))),
      m_length(new Picker(tr("Length"))), m_lengthCaption(new Label(tr("Length"), 16, QFont::Bold, Tone::Gold)),
      m_idea(new Label({}, 15, QFont::Medium, Tone::Muted))
{
    body()->addLayout(new HBox(16, {{buildTerms(), 2}, {m_picker, 3}}), 1);
    m_picker->setPlayers(players);

    addButton(tr("Tick all"), Button::Look::Plain, [this] { m_picker->toggleAll(); });
    m_draw = addButton(tr("Draw the bracket"), Button::Look::Main, [this] {
        emit submitted(m_name->text(), m_modes.at(m_mode->currentIndex()), m_length->currentData().toInt(),
                       m_picker->ticked());
    });
    connect(m_picker, &PlayerPicker::ticksChanged, this, &TournamentForm::showCount);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &TournamentForm::showMode);
    showMode();
    showCount();
    setFirstFocus(m_name);
}

QWidget *TournamentForm::buildTerms()
{
    constexpr int LongestName = 60;
    m_name->setAccessibleName(tr("Name of the tournament"));
    m_name->setPlaceholderText(tr("optional"));
    m_name->setMaxLength(LongestName);
    for (const Mode &mode : std::as_const(m_modes))
        m_mode->addItem(mode.getName());
    auto *trophy = ArtView::symbol("trophy", 120)->flexible();

    const auto caption = [](const QString &text) { return new Label(text, 16, QFont::Bold, Tone::Gold); };
    auto *panel = new Surface(
        Tone::Sunken, 20, 8,
        {caption(m_name->accessibleName()), m_name, caption(tr("Mode")), m_mode, m_idea, m_lengthCaption, m_length});
    panel->column()->addWidget(trophy, 1);
    return panel;
}

void TournamentForm::showMode()
{
    const Mode &mode = m_modes.at(m_mode->currentIndex());
    m_idea->setText(mode.getTagline());
    m_length->clear();
    for (const int length : mode.getLengths())
        m_length->addItem(MatchTerms::formatLength(length), length);
    m_length->setCurrentIndex(m_length->findData(mode.getDefaultLength()));
    m_length->setHidden(mode.getLengths().isEmpty());
    m_lengthCaption->setHidden(mode.getLengths().isEmpty());
}

void TournamentForm::showCount()
{
    const qsizetype count = m_picker->ticked().size();
    const bool fits = count >= Tournament::MinPlayers && count <= Tournament::MaxPlayers;
    m_draw->setEnabled(fits);
    setStatus(
        fits ? tr("%Ln players", nullptr, count)
             : tr("Tick %1 to %2 players (now %3)").arg(Tournament::MinPlayers).arg(Tournament::MaxPlayers).arg(count),
        fits ? Tone::Muted : Tone::Gold);
}

} // namespace duelo
