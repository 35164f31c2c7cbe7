#include "ui/stages/player_hud.h"

#include "ui/stages/life_bar.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/label.h"

namespace duelo {

PlayerHud::PlayerHud(bool mirrored)
    : m_name(new OneLineLabel({}, 22, QFont::ExtraBold)), m_title(new OneLineLabel({}, 15, QFont::Medium, Tone::Muted)),
      m_lifeBar(new LifeBar(mirrored)), m_noteIcon(ArtView::symbol("coin", 26)),
      m_note(new OneLineLabel({}, 17, QFont::Bold)), m_streakIcon(ArtView::symbol("flame", 22)),
      m_streak(new OneLineLabel({}, 15, QFont::DemiBold, Tone::Gold)), m_medal(ArtView::symbol("medal-bronze", 27))
{
    auto *nameRow = new HBox(10, {m_name, m_medal, m_title, nullptr});
    auto *statusRow = new HBox(6, {m_noteIcon, m_note, m_streakIcon, m_streak, nullptr});
    statusRow->insertSpacing(2, Theme::px(10));
    if (mirrored) {
        nameRow->setDirection(QBoxLayout::RightToLeft);
        statusRow->setDirection(QBoxLayout::RightToLeft);
    }
    setLayout(new VBox(5, {nameRow, m_lifeBar, statusRow, {nullptr, 0}}));
    m_medal->hide();
}

void PlayerHud::present(const Combatant &combatant)
{
    m_name->setText(combatant.getName());
    m_title->setText(combatant.getTitle());
    m_lifeBar->present(combatant);
    if (const std::optional<int> coins = combatant.getCoins())
        setNote("coin", tr("%n coins", nullptr, *coins));
    const bool hasStreak = combatant.getStreak() > 1;
    m_streakIcon->setVisible(hasStreak);
    constexpr int MaxShortNoteLength = 24;
    const QString fullText = tr("%1 right in a row").arg(combatant.getStreak());
    const QString shortText = QString("×%1").arg(combatant.getStreak());
    m_streak->setTextOrHide(!hasStreak ? QString() : m_note->text().size() > MaxShortNoteLength ? shortText : fullText);
    m_streak->setAccessibleDescription(fullText);
}

void PlayerHud::setNote(const QString &symbol, const QString &text)
{
    m_noteIcon->setName(Art::symbol(symbol));
    m_note->setText(text);
}

QPoint PlayerHud::getCoinPosition() const
{
    return mapToParent(m_noteIcon->geometry().center());
}

void PlayerHud::setMedal(const QString &symbol, const QString &description)
{
    m_medal->setName(Art::symbol(symbol));
    m_medal->show();
    m_name->setAccessibleDescription(description);
}

} // namespace duelo
