#include "ui/tournament/bracket_screen.h"

#include "ui/tournament/bracket_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/window/dialog.h"

namespace duelo {

BracketScreen::BracketScreen(const Tournament &tournament)
    : Page(tournament.getName(), "bracket"), m_tournament(tournament), m_parts(new ChoiceRow(tr("Part of the bracket")))
{
    m_settle = addButton(tr("Settle without playing"), Button::Look::Plain,
                         [this] { offerChoices(m_tournament.findNextBout()->getNumber()); });
    m_main = addButton({}, Button::Look::Main, [this] { goOn(); });
    const int parts = BracketView::partCount(tournament);
    for (int part = 0; part < parts; ++part) {
        const QString letter = QChar('A' + part);
        const QString name = part == parts - 1 ? tr("Finals") : tr("Group %1").arg(letter);
        Button *button =
            m_parts->add(new Button(part == parts - 1 || parts <= 3 ? name : letter, Button::Look::Plain, 15));
        button->setAccessibleName(name);
    }
    header()->addWidget(m_parts);
    m_parts->setHidden(parts == 1);
    connect(m_parts, &ChoiceRow::chosen, this, &BracketScreen::showPart);
    present(tournament);
}

void BracketScreen::present(const Tournament &tournament, std::optional<int> bout)
{
    m_tournament = tournament;
    const std::optional<Bout> next = tournament.findNextBout();
    m_settle->setVisible(next && next->getState() != Bout::State::Drawn);
    if (!next) {
        m_main->setLabel(tr("See the champion"));
        setStatus({});
    } else {
        m_main->setLabel(next->getState() == Bout::State::Playing ? tr("Continue match")
                         : next->getState() == Bout::State::Drawn ? tr("Break the tie")
                                                                  : tr("Play the next bout"));
        setStatus(QString("%1 × %2").arg(next->getEntrant(0)->getNickname(), next->getEntrant(1)->getNickname()),
                  Tone::Gold);
    }
    m_main->setAccessibleDescription(
        next ? QString("%1 × %2").arg(next->getEntrant(0)->getNickname(), next->getEntrant(1)->getNickname())
             : QString());
    const Bout shown = bout ? tournament.getBouts().at(*bout) : next.value_or(tournament.getBouts().last());
    const QSignalBlocker quiet(m_parts);
    m_parts->setCurrent(BracketView::partOf(tournament, shown));
    m_main->setFocus();
    showPart(m_parts->current());
}

void BracketScreen::showPart(int part)
{
    clearLayout(body());
    auto *view = new BracketView(m_tournament, part);
    connect(view, &BracketView::pressed, this, &BracketScreen::offerChoices);
    body()->addWidget(view, 1);
}

void BracketScreen::goOn()
{
    const std::optional<Bout> next = m_tournament.findNextBout();
    if (!next)
        emit championRequested();
    else if (next->getState() == Bout::State::Playing)
        emit resumeRequested(next->getMatchId());
    else if (next->getState() == Bout::State::Drawn)
        offerChoices(next->getNumber());
    else
        emit playRequested(*next);
}

void BracketScreen::offerChoices(int number)
{
    const Bout bout = m_tournament.getBouts().at(number);
    const QString round = m_tournament.getRoundName(bout.getRound());
    const bool paired = bout.getEntrant(0) && bout.getEntrant(1);
    QString text = round + " · " + bout.getStateText();
    if (bout.getWinner())
        text += '\n' + tr("%1 goes on.").arg(bout.getWinner()->getNickname());
    auto *dialog = new Dialog(
        this, "sword",
        paired ? QString("%1 × %2").arg(bout.getEntrant(0)->getNickname(), bout.getEntrant(1)->getNickname()) : round,
        text);
    bool offered = false;
    const auto offer = [&](const QString &symbol, const QString &label, const QString &hint, const Dialog::Reply &act) {
        auto *button = new Button(label, Button::Look::Tile, symbol);
        button->setHint(hint);
        dialog->addTile(button, act);
        offered = true;
    };
    if (bout.isOpen()) {
        const auto play = [this, bout] { emit playRequested(bout); };
        if (bout.getState() == Bout::State::Playing)
            offer("sword", tr("Continue match"), {}, [this, bout] { emit resumeRequested(bout.getMatchId()); });
        else
            offer("sword", bout.getState() == Bout::State::Drawn ? tr("Play again") : tr("Play now"), {}, play);
        offer("coin", tr("Toss a coin"), tr("Luck decides who goes on."),
              [this, number] { emit tossRequested(number); });
        for (int side = 0; side < SeatCount; ++side) {
            offer("flag", tr("Send %1 on").arg(bout.getEntrant(side)->getNickname()), tr("For an absence or a draw."),
                  [this, number, side] { emit awardRequested(number, side); });
        }
        if (bout.getState() == Bout::State::Playing)
            offer("dice", tr("Start over"), tr("The unfinished match is dropped."), play);
    }
    if (m_tournament.canUndo(number))
        offer("pencil", tr("Undo the decision"), {}, [this, number] { emit undoRequested(number); });
    if (!bout.getMatchId().isNull())
        offer("book", tr("Review the match"), {}, [this, bout] { emit reviewRequested(bout.getMatchId()); });
    dialog->addButton(tr("Close"), offered ? Button::Look::Quiet : Button::Look::Main);
    dialog->setBoxWidth(offered ? 820 : 560);
    dialog->open();
}

} // namespace duelo
