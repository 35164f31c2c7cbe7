#include "ui/live/live_screen.h"

#include "ui/live/live_stage.h"
#include "ui/live/vote_board.h"
#include "ui/question/question_pane.h"
#include "ui/question/quiz_key.h"
#include "ui/question/result_pane.h"
#include "ui/widgets/label.h"
#include "ui/window/dialog.h"

namespace duelo {

LiveScreen::LiveScreen() : LiveScreen(new LiveStage) {}

LiveScreen::LiveScreen(LiveStage *stage)
    : QuizScreen(tr("Live class"), stage), m_stage(stage), m_board(new VoteBoard),
      m_countdownLabel(new Label({}, 30, QFont::ExtraBold, Tone::Gold))
{
    auto *left = new HBox(8);
    m_roomButton = addActionButton(left, tr("Room"), [this] { emit roomRequested(); });
    m_voidButton = addActionButton(left, {}, [this] {
        Dialog::confirm(this, m_voidButton->label() + '?',
                        tr("This question will count for nothing, in the fight or in the records."),
                        m_voidButton->label(), [this] { emit actionRequested(LiveAction(LiveAction::Type::Void)); });
    });
    left->addStretch();
    auto *right = new HBox(8, {nullptr, m_countdownLabel});
    m_noCardButton = addActionButton(right, tr("No card"), [this] { submitResponse({}); });
    m_undoButton = addActionButton(right, tr("Undo"), [this] { undoCardEntry(); });
    m_voteAgainButton = addActionButton(right, tr("Discuss and vote again"),
                                        [this] { emit actionRequested(LiveAction(LiveAction::Type::VoteAgain)); });
    m_noCardButton->setToolTip("-");
    m_undoButton->setToolTip("Backspace");
    m_voteAgainButton->setToolTip("V");
    addToBarEnds(grouped(left), grouped(right));
    getQuestionPane().setFixedInput(m_board);
    connect(m_board, &VoteBoard::answered, this, &LiveScreen::submitResponse);
    connect(this, &QuizScreen::continued, this, [this] {
        if (isAwaitingCard() && !isEnteringCards())
            startCardEntry();
        else
            advancePhase();
    });
    connect(m_stage, &Stage::soundRequested, this, &LiveScreen::soundRequested);
}

/** The button returns the focus to the pane, or the next Space would activate it again. */
Button *LiveScreen::addActionButton(HBox *row, const QString &label, const std::function<void()> &action)
{
    auto *button = new Button(label, Button::Look::Quiet, 16);
    connect(button, &Button::clicked, this, [this, action] {
        getCurrentPane().focusText();
        action();
    });
    row->addWidget(button);
    return button;
}

void LiveScreen::setRoomCode(const QString &code)
{
    m_roomButton->setLabel(code.isEmpty() ? tr("Room") : tr("Room %1").arg(code));
}

void LiveScreen::setView(const LiveView &view)
{
    const bool isNewStep =
        !m_view || m_view->getPhase() != view.getPhase() || m_view->getQuestionNumber() != view.getQuestionNumber();
    const bool teamsChanged = !isNewStep && m_view->getAudience().getTeamSeats() != view.getAudience().getTeamSeats();
    const bool barsChanged = !isNewStep && m_view->getVoteCounts() != view.getVoteCounts();
    m_view = view;
    if (isNewStep)
        m_cardEntryStarted = false;
    if (isNewStep || teamsChanged) {
        const QList<int> teams = view.getAudience().getTeamSeats();
        m_teamIndex = 0;
        while (m_teamIndex < teams.size() && !view.getResponse(teams[m_teamIndex]).isEmpty())
            ++m_teamIndex;
    }
    if (isNewStep)
        showStep();
    else
        m_stage->presentCounts(view);
    if (barsChanged)
        m_board->showBars(view);
    if (teamsChanged)
        updateCardEntry();
    else if (isAwaitingCard())
        m_stage->setCaption(getCaption());
}

void LiveScreen::showStep()
{
    const LiveView &view = *m_view;
    m_stage->presentStep(view);
    m_voidButton->setLabel(view.getRevealedRound() ? tr("Void") : tr("Skip"));
    m_voteAgainButton->setVisible(view.getPhase() == LiveLesson::Phase::Closed && view.getVoteNumber() == 1);
    m_voteAgainButton->setLook(view.isDiscussionSuggested() ? Button::Look::Main : Button::Look::Quiet);
    m_countdownLabel->setTextOrHide(view.getTimeLimit() > 0 ? QString::number(view.getTimeLimit()) : QString());

    if (view.getRevealedRound()) {
        getResultPane().showVotes(*view.getRevealedRound());
    } else {
        getQuestionPane().setQuestion(*view.getQuestion());
        getQuestionPane().getStatementView().setAccessibleDescription(m_stage->getAccessibleSummary());
        m_board->showBars(view);
    }
    updateCardEntry();
    showPane(view.getRevealedRound() ? static_cast<QuizPane &>(getResultPane()) : getQuestionPane(), true);
}

bool LiveScreen::isAwaitingCard() const
{
    return m_view->getPhase() == LiveLesson::Phase::Voting && m_teamIndex < m_view->getAudience().getTeamSeats().size();
}

/** Letter keys enter cards only while this is true, since a clicker's "blank screen" button sends the letter B. */
bool LiveScreen::isEnteringCards() const
{
    return isAwaitingCard() && (m_cardEntryStarted || !m_board->getCheckedResponse().isEmpty());
}

void LiveScreen::startCardEntry()
{
    m_cardEntryStarted = true;
    updateCardEntry();
}

/** Updates the buttons and the caption for the current phase and team. */
void LiveScreen::updateCardEntry()
{
    const LiveView &view = *m_view;
    const bool voting = view.getPhase() == LiveLesson::Phase::Voting;
    const bool isMultiSelect = isAwaitingCard() && view.getQuestion()->getKind().isMultiSelect();
    m_board->setMultiSelect(isMultiSelect);
    m_noCardButton->setVisible(isAwaitingCard());
    m_undoButton->setVisible(voting && !view.getAudience().getTeamSeats().isEmpty());
    m_undoButton->setEnabled(m_teamIndex > 0);

    QString label = view.getQuestionNumber() == view.getQuestionCount() ? tr("See the result") : tr("Next question");
    if (!view.getRevealedRound())
        label = voting ? tr("Close the vote") : tr("Reveal");
    if (isAwaitingCard() && !isEnteringCards())
        label = tr("Enter the cards");
    else if (isMultiSelect)
        label = tr("Next team");
    getContinueButton().setLabel(label);

    m_stage->setCaption(getCaption());
}

QString LiveScreen::getCaption() const
{
    const LiveView &view = *m_view;
    if (isAwaitingCard() && !isEnteringCards() && view.getVoteNumber() == 1)
        return tr("When the cards are up, press Space to enter them");
    if (isEnteringCards()) {
        const QString team = view.getAudience().getSeats()[view.getAudience().getTeamSeats()[m_teamIndex]].getName();
        if (view.getQuestion()->getKind().isMultiSelect())
            return tr("%1: type the letters of its cards, then Space").arg(team);
        return tr("%1: type the letter of its card").arg(team);
    }
    if (view.getPhase() == LiveLesson::Phase::Voting && view.getVoteNumber() == 2)
        return tr("Convince your neighbour, then vote again");
    return view.isDiscussionSuggested() ? tr("The room is divided: this one is worth a discussion") : QString();
}

void LiveScreen::advancePhase()
{
    if (isEnteringCards() && m_view->getQuestion()->getKind().isMultiSelect())
        submitResponse(m_board->getCheckedResponse());
    else
        emit actionRequested(LiveAction(LiveAction::Type::Next));
}

void LiveScreen::submitResponse(const Response &response)
{
    if (!isAwaitingCard())
        return;
    emit actionRequested(LiveAction::createVote(m_view->getAudience().getTeamSeats()[m_teamIndex++],
                                                m_view->getQuestion()->getKind().serialize(response)));
    startCardEntry();
}

void LiveScreen::undoCardEntry()
{
    if (m_board->getCheckedResponse().isEmpty() && m_teamIndex > 0)
        emit actionRequested(LiveAction::createVote(m_view->getAudience().getTeamSeats()[--m_teamIndex], {}));
    startCardEntry();
}

void LiveScreen::showSecondsLeft(int seconds)
{
    m_countdownLabel->setText(QString::number(seconds));
}

void LiveScreen::showStopDialog()
{
    Dialog::confirm(this, tr("End the class now?"),
                    tr("The questions that were revealed count, and decide the winner."), tr("End the class"),
                    [this] { emit actionRequested(LiveAction(LiveAction::Type::End)); });
}

void LiveScreen::showPauseDialog()
{
    Dialog *dialog =
        createPauseDialog(tr("Space or a clicker moves on. V or the clicker's back button asks for a second vote."));
    dialog->setKeyHandler([dialog](const QKeyEvent &event) {
        const bool resumes = QuizKey(event).getCommand() == QuizKey::Command::Pause || event.key() == Qt::Key_B ||
                             event.key() == Qt::Key_Period;
        if (resumes)
            dialog->dismiss();
        return resumes;
    });
    dialog->addButton(tr("Leave for later"), Button::Look::Quiet, [this] { emit leaveRequested(); });
    dialog->addButton(tr("End the class"), Button::Look::Plain, [this] { showStopDialog(); });
    dialog->addButton(tr("Back to the class"), Button::Look::Main);
    dialog->open();
}

void LiveScreen::keyPressEvent(QKeyEvent *event)
{
    const int code = event->key();
    const QuizKey key(*event);
    if (code == Qt::Key_Period || (code == Qt::Key_B && !isEnteringCards())) {
        showPauseDialog();
    } else if (key.getCommand() == QuizKey::Command::Pick) {
        if (isEnteringCards() && key.getIndex() < m_board->getButtons().size())
            m_board->getButtons()[key.getIndex()]->click();
    } else if (code == Qt::Key_PageDown || code == Qt::Key_Right) {
        advancePhase();
    } else if ((code == Qt::Key_V || code == Qt::Key_PageUp || code == Qt::Key_Left) &&
               m_voteAgainButton->isVisible()) {
        m_voteAgainButton->click();
    } else if (code == Qt::Key_Backspace && m_undoButton->isVisible()) {
        undoCardEntry();
    } else if (code == Qt::Key_Minus) {
        submitResponse({});
    } else if (code == Qt::Key_S) {
        showStopDialog();
    } else {
        QuizScreen::keyPressEvent(event);
    }
}

/** Quantised to 80 design units, so the stage rarely resizes between questions and few renderings are cached. */
int LiveScreen::computePictureHeight(int totalHeight, int paneHeight) const
{
    const int step = Theme::px(80);
    const int surplus = std::max(0, std::min(totalHeight - paneHeight, totalHeight / 2) - getMinPictureHeight());
    return getMinPictureHeight() + surplus / step * step;
}

void LiveScreen::resizeEvent(QResizeEvent *event)
{
    // An alternative of design size 20 is 32 pixels in a 768-pixel window, and over 28 after one shrink step.
    const qreal magnification = height() / 24.0 / (20 * Theme::scaleFor(size()));
    getQuestionPane().setMagnification(magnification);
    getResultPane().setMagnification(magnification);
    QuizScreen::resizeEvent(event);
}

} // namespace duelo
