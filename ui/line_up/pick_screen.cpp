#include "ui/line_up/pick_screen.h"

#include "core/model/player/roster.h"
#include "ui/line_up/character_card.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

#include <QKeyEvent>

namespace duelo {

PickScreen::PickScreen(Contestants contestants, TermsPicker *terms)
    : Page({}, "sword"), m_contestants(std::move(contestants)), m_terms(terms)
{
    m_undo = addButton(tr("Undo the pick"), Button::Look::Plain, [this] { undoPick(); });
    m_start = addButton(tr("Start"), Button::Look::Main, [this] { emit started(m_contestants); });
    auto *cards = new HBox(8);
    for (const Character &character : Roster::getAll()) {
        auto *card = new CharacterCard(character, Theme::badge(static_cast<int>(m_cards.size() + 1) % 4));
        connect(card, &Button::clicked, this, [this, card] { pick(card->character().getId()); });
        cards->addWidget(card, 1);
        m_cards.append(card);
    }
    auto *row = new HBox(14, {{buildSide(0), 8}, {cards, 38}, {buildSide(1), 8}});
    body()->addStretch();
    body()->addLayout(row);
    body()->addWidget(m_terms);
    body()->addStretch();

    auto *rules = new Button(tr("Rules"), Button::Look::Quiet, 15, "book");
    header()->addWidget(rules, 0, Qt::AlignVCenter);
    connect(rules, &Button::clicked, this, &PickScreen::helpRequested);
    connect(m_terms, &TermsPicker::modeChanged, this, &PickScreen::showMode);
    m_picked =
        m_contestants[0].getCharacterId().isEmpty() || m_contestants[1].getCharacterId().isEmpty() ? 0 : SeatCount;
    showPicks();
    setFirstFocus(m_picked == SeatCount ? m_start : m_cards.first());
}

QWidget *PickScreen::buildSide(int seat)
{
    m_scenes.at(seat) = new SceneView("scenes/landscape", {}, 12);
    m_scenes.at(seat)->setMirrored(seat == 1);
    m_captions.at(seat) = new Label({}, 14, QFont::Bold);
    auto *name = new Label(m_contestants.at(seat).getNickname(), 22, QFont::ExtraBold, Theme::seatTone(seat));
    name->setShrinks(name->text().size() <= 12);
    if (name->text().size() > 12)
        name->setTextSize(12);
    auto *side =
        new Surface(Tone::Shade, 8, 4, {name->centred(), {m_scenes.at(seat), 1}, m_captions.at(seat)->centred()});
    side->setOutline(Theme::seatTone(seat));
    return evenShare(side);
}

void PickScreen::pick(const QString &characterId)
{
    if (m_picked == SeatCount)
        return;
    m_contestants.at(m_picked).setCharacterId(characterId);
    ++m_picked;
    showPicks();
}

void PickScreen::undoPick()
{
    m_picked = std::max(0, m_picked - 1);
    showPicks();
}

void PickScreen::showPicks()
{
    const bool ready = m_picked == SeatCount;
    QStringList taken;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (seat < m_picked)
            taken.append(m_contestants.at(seat).getCharacterId());
        m_scenes.at(seat)->setFigure(seat < m_picked ? Art::figure(taken.last(), Pose::Victory) : QString());
    }
    m_start->setEnabled(ready);
    m_undo->setVisible(m_picked > 0);
    QWidget *next = ready ? m_start : nullptr;
    for (CharacterCard *card : std::as_const(m_cards)) {
        card->setHidden(taken.contains(card->character().getId()));
        card->setEnabled(!card->isHidden() && !ready);
        if (!next && card->isEnabled())
            next = card;
    }
    showMode();
    setStatus(ready ? QString() : tr("Each player needs a character to start."));
    if (next && isVisible())
        next->setFocus();
}

void PickScreen::showMode()
{
    const Mode &mode = m_terms->mode();
    for (CharacterCard *card : std::as_const(m_cards)) {
        const QString traits = mode.formatTraits(card->character());
        card->setTraits(traits.isEmpty() ? traits : card->character().getProfessionName() + '\n' + traits);
    }
    for (int seat = 0; seat < SeatCount; ++seat) {
        QString caption = seat == m_picked ? tr("choosing…") : tr("waiting");
        if (seat < m_picked) {
            const Character character = m_contestants.at(seat).getCharacter();
            caption = (character.getName() + '\n' + mode.formatTraits(character)).trimmed();
        }
        m_captions.at(seat)->setText(caption);
    }
    if (m_picked == SeatCount)
        setTitle((mode.isCooperative() ? tr("%1 and %2, together!") : tr("%1 against %2!"))
                     .arg(m_contestants[0].getNickname(), m_contestants[1].getNickname()));
    else if (m_contestants.at(m_picked).isComputer())
        setTitle(tr("Choose the computer's character"));
    else
        setTitle(tr("%1, choose your character").arg(m_contestants.at(m_picked).getNickname()));
}

void PickScreen::keyPressEvent(QKeyEvent *event)
{
    const int place = event->key() - Qt::Key_1;
    if (event->key() == Qt::Key_Escape && m_picked > 0)
        undoPick();
    else if (event->key() == Qt::Key_F1)
        emit helpRequested();
    else if (place >= 0 && place < m_cards.size())
        m_cards[place]->click();
    else
        Page::keyPressEvent(event);
}

} // namespace duelo
