#include "ui/match/match_screen.h"

#include "ui/match/choice_pane.h"
#include "ui/match/simultaneous_screen.h"
#include "ui/modes/stage_list.h"
#include "ui/question/question_pane.h"
#include "ui/question/result_pane.h"
#include "ui/stages/stage.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"
#include "ui/window/dialog.h"

namespace duelo {
namespace {

std::optional<Offer> findSideOffer(const MatchView &view, int seat)
{
    for (const Offer &offer : view.getOffers(Offer::Role::Side)) {
        if (offer.getAction().getSeat() == seat)
            return offer;
    }
    return std::nullopt;
}

} // namespace

MatchScreen *MatchScreen::create(const Mode &mode, const MatchSetup &setup, const std::function<bool()> &isSaved)
{
    return mode.isSimultaneous() ? new SimultaneousScreen(mode, setup, isSaved) : new MatchScreen(mode, isSaved);
}

MatchScreen::MatchScreen(const Mode &mode, std::function<bool()> isSaved)
    : MatchScreen(mode, createStage(mode), std::move(isSaved))
{
}

MatchScreen::MatchScreen(Mode mode, Stage *stage, std::function<bool()> isSaved)
    : QuizScreen(tr("Match"), stage), m_mode(std::move(mode)), m_stage(stage),
      m_logButton(new Button({}, Button::Look::Quiet, "scroll")),
      m_skipButton(new Button(tr("Skip the wait"), Button::Look::Main)), m_choices(new ChoicePane),
      m_isSaved(std::move(isSaved))
{
    m_choices->setParent(this);
    m_choices->hide();
    connect(m_choices, &ChoicePane::chosen, this, &MatchScreen::actionChosen);
    for (int seat = 0; seat < SeatCount; ++seat) {
        auto *side = m_sideButtons.at(seat) = new Button({}, Button::Look::Main, 16);
        side->setParent(this);
        side->hide();
        side->setRepeatable(true);
        side->takeEvenShare();
        connect(side, &Button::clicked, this, [this, seat] { pressSideButton(seat); });
    }
    if (!m_mode.isSimultaneous())
        addToBarEnds(m_sideButtons[0], m_sideButtons[1]);
    m_logButton->setAccessibleName(tr("Log of the fight"));
    m_logButton->setToolTip(m_logButton->accessibleName() + " (L)");
    addToBar(m_logButton);
    connect(m_logButton, &Button::clicked, this, &MatchScreen::showLog);
    addToBar(m_skipButton);
    connect(m_skipButton, &Button::clicked, this, &MatchScreen::skipRequested);
}

bool MatchScreen::isTurnVisible() const
{
    return isEnabled() && isVisible() && &getCurrentPane() != &getResultPane();
}

void MatchScreen::updateStatus(const MatchView &view)
{
    m_view = view;
    m_stage->present(view);
    m_logButton->setHidden(m_stage->getLog().isEmpty());
    for (int seat = 0; seat < SeatCount; ++seat) {
        Button *side = m_sideButtons.at(seat);
        const std::optional<Offer> offer = findSideOffer(view, seat);
        const bool enabled = offer && offer->isEnabled() && m_enabledSeats.at(seat);
        // Otherwise Qt would move the focus to the next button, which the next Enter would activate.
        if (side->hasFocus() && !enabled)
            getCurrentPane().focusText();
        side->setVisible(offer.has_value());
        side->setEnabled(enabled);
        if (offer) {
            side->setLook(offer->isRecommended() ? Button::Look::Main : Button::Look::Plain);
            side->setLabel(offer->isEnabled() ? offer->getLabel() : offer->getDisabledReason());
            side->setAccessibleName(QString("%1 (%2)").arg(side->label(), view.getCombatants()[seat].getName()));
            side->setAccessibleDescription(offer->getHint());
            side->setToolTip(offer->getHint());
        }
    }
}

void MatchScreen::showTurn(const MatchView &view)
{
    updateStatus(view);
    m_stage->announceTurn(view);
    bool isComputerTurn = true;
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (isSeatEnabled(seat) && (view.hasQuestion() ? view.isAwaitingAnswerFrom(seat) : seat == view.getTurn()))
            isComputerTurn = false;
    }
    m_skipButton->setVisible(isComputerTurn);
    getStopButton().setEnabled(!view.getOffers(Offer::Role::Stop).isEmpty());
    if (view.getQuestion()) {
        showOpenQuestion(view);
    } else {
        m_choices->setChoices(view.getPrompt(), view.getOffers(Offer::Role::Choice), !isComputerTurn);
        showPane(*m_choices, false);
        setMainButton(m_choices->getOnlyButton());
    }
    if (isComputerTurn)
        setMainButton(m_skipButton);
}

void MatchScreen::showOpenQuestion(const MatchView &view)
{
    showQuestion(*view.getQuestion(), m_stage->getAccessibleSummary(), !isSeatEnabled(view.getTurn()));
}

void MatchScreen::showResult(const MatchView &view, const QList<Attempt> &attempts, const QString &consequence)
{
    getResultPane().showAttempt(attempts.first(), view.getCombatants()[attempts.first().getSeat()].getName(),
                                consequence);
    showResultPane(view);
}

void MatchScreen::showResultPane(const MatchView &view)
{
    updateStatus(view);
    m_skipButton->hide();
    showPane(getResultPane(), true);
    m_stage->announceResult(view);
}

void MatchScreen::showGoal(const std::function<void()> &onClosed)
{
    auto *card = new Dialog(this, m_mode.getSymbol(), m_mode.getName());
    QStringList descriptions;
    for (const HelpPoint &point : m_mode.getGoalPoints()) {
        auto *line = new HBox(16, {ArtView::symbol(point.getSymbol(), 52)});
        line->addLayout(new VBox(0, {new Label(point.getTitle(), 20, QFont::ExtraBold, Tone::Gold),
                                     new Label(point.getText(), 18)}),
                        1);
        card->body()->addLayout(line);
        descriptions << point.getTitle() + ": " + point.getText();
    }
    addKeyHelp(*card);
    card->setAccessibleDescription(descriptions.join(' '));
    card->setCovering();
    card->setBoxWidth(900);
    card->addButton(tr("Continue"), Button::Look::Main, onClosed);
    card->setEscapeReply(onClosed);
    card->open();
}

void MatchScreen::showLog()
{
    if (m_logButton->isHidden() || !isEnabled())
        return;
    auto *dialog = new Dialog(this, "scroll", m_logButton->accessibleName(), m_stage->getLog());
    dialog->openToRead(900);
}

void MatchScreen::showEnding(const MatchView &view, const QString &text)
{
    updateStatus(view);
    m_stage->announceTurn(view);
    m_choices->setChoices(text, {}, false);
    showPane(*m_choices, true);
    m_skipButton->hide();
}

int MatchScreen::computePictureHeight(int totalHeight, int paneHeight) const
{
    // The stage shrinks in steps of 48 design units, so that it is not re-rendered for every question.
    const int minHeight = getMinPictureHeight();
    int stage = std::max(Theme::px(342), totalHeight - Theme::px(&getCurrentPane() == m_choices ? 216 : 360));
    while (stage > minHeight && totalHeight - stage < paneHeight)
        stage = std::max(minHeight, stage - Theme::px(48));
    return stage;
}

void MatchScreen::preloadPicture(int height)
{
    m_stage->getBackground(height);
}

void MatchScreen::submitResponse(const Response &response)
{
    emit actionChosen({actions::Answer, m_view->getTurn(), m_view->getQuestion()->getKind().serialize(response)});
}

void MatchScreen::pressSideButton(int seat)
{
    const std::optional<Offer> offer = findSideOffer(*m_view, seat);
    if (!offer || !m_sideButtons.at(seat)->isEnabled())
        return;
    const auto emitAction = [this, action = offer->getAction()] { emit actionChosen(action); };
    if (offer->getHint().isEmpty()) {
        emitAction();
        return;
    }
    // An action with a hint requires confirmation.
    auto *dialog =
        new Dialog(this, "banner", QString("%1: %2?").arg(m_view->getCombatants()[seat].getName(), offer->getLabel()),
                   offer->getHint());
    // "No" is the default: the key is next to the answer keys, so a mistyped key followed by Enter must be harmless.
    dialog->addButton(tr("No"), Button::Look::Main);
    dialog->addButton(tr("Yes"), Button::Look::Plain, emitAction);
    dialog->open();
}

void MatchScreen::showStopDialog()
{
    Offers offers = m_view->getOffers(Offer::Role::Stop);
    offers.removeIf([this](const Offer &offer) { return !m_enabledSeats.at(offer.getAction().getSeat()); });
    if (offers.isEmpty())
        return;
    auto *dialog = new Dialog(this, "flag", tr("Who wants to stop?"));
    auto *requesters = new ChoiceRow(tr("Who wants to stop?"));
    auto *cost = new Label({}, 19);
    for (const Offer &offer : std::as_const(offers))
        requesters->add(new Button(offer.getLabel()));
    dialog->body()->addWidget(requesters);
    dialog->body()->addWidget(cost);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    Button *ask = dialog->addButton(tr("Ask to stop"), Button::Look::Main, [this, requesters, offers] {
        emit actionChosen(offers[requesters->current()].getAction());
    });
    const auto showCost = [cost, ask, offers](int index) {
        cost->setText(offers[index].getHint());
        ask->setAccessibleDescription(cost->text());
    };
    connect(requesters, &ChoiceRow::chosen, dialog, showCost);
    requesters->setCurrent(offers.size() == SeatCount ? m_view->getTurn() : 0);
    showCost(requesters->current());
    dialog->open();
}

QString MatchScreen::getLeaveWarning() const
{
    if (!m_leaveWarning.isEmpty())
        return m_leaveWarning;
    return m_isSaved() ? tr("The match is saved: \"Continue match\", on the start screen, returns to this question.")
                       : tr("This match is not on disk. It is kept only for as long as the game stays open.");
}

void MatchScreen::showPauseDialog()
{
    Dialog *dialog = createPauseDialog(m_view->getOutcome() ? QString() : getLeaveWarning());
    dialog->addButton(tr("Leave the match"), Button::Look::Quiet, [this] { emit leaveRequested(); });
    dialog->addButton(tr("Rules"), Button::Look::Plain, [this] { emit helpRequested(); });
    dialog->addButton(tr("Back to the game"), Button::Look::Main);
    dialog->open();
}

bool MatchScreen::mayClose()
{
    if (m_view->getOutcome())
        return true;
    if (!m_closeDialog || m_closeDialog->isHidden()) {
        m_closeDialog = Dialog::confirm(this, tr("Quit in mid-match?"), getLeaveWarning(), tr("Quit"),
                                        [this] { emit closeConfirmed(); });
    }
    return false;
}

} // namespace duelo
