#include "ui/match/simultaneous_screen.h"

#include "ui/match/secret_input.h"
#include "ui/question/question_pane.h"
#include "ui/question/result_pane.h"
#include "ui/stages/stage.h"
#include "ui/widgets/label.h"
#include "ui/window/dialog.h"

#include <QApplication>

namespace duelo {

SimultaneousScreen::SimultaneousScreen(const Mode &mode, const MatchSetup &setup, std::function<bool()> isSaved)
    : MatchScreen(mode, std::move(isSaved)), m_nicknames{setup.getNickname(0), setup.getNickname(1)},
      m_input(new SecretInput(m_nicknames)), m_countdownLabel(new OneLineLabel({}, 20, QFont::ExtraBold, Tone::Ink))
{
    getQuestionPane().setFixedInput(m_input);
    addToBarEnds(m_input->getControls(0), m_input->getControls(1));
    connect(m_input, &SecretInput::lockedIn, this, &SimultaneousScreen::submitSeatResponse);
    connect(m_input, &SecretInput::invalidInputReceived, this,
            [this] { getStage().setCaption(m_input->getKeyHint()); });
    m_countdownLabel->setTag(Tone::Card);
    addToBar(m_countdownLabel);
    m_countdownLabel->hide();
}

void SimultaneousScreen::showOpenQuestion(const MatchView &view)
{
    if (!m_isQuestionShown || !getQuestionPane().isVisible()) {
        m_isQuestionShown = true;
        showQuestion(*view.getQuestion(), getStage().getAccessibleSummary());
    }
    // Otherwise Qt would move the focus from the disabled key button to the next, revealing which one was pressed.
    if (isEnabled() && qobject_cast<Button *>(QApplication::focusWidget()))
        getQuestionPane().focusText();
    for (int seat = 0; seat < SeatCount; ++seat)
        m_input->setSeatEnabled(seat, isSeatEnabled(seat) && view.isAwaitingAnswerFrom(seat));
}

void SimultaneousScreen::submitSeatResponse(int seat, const ResponseCode &code, bool dared)
{
    if (dared)
        emit actionChosen({actions::Dare, seat});
    emit actionChosen({actions::Answer, seat, code});
}

void SimultaneousScreen::showSecondsLeft(int seconds)
{
    constexpr int WarningSeconds = 5;
    m_countdownLabel->setText(tr("%1 s").arg(seconds));
    m_countdownLabel->setTag(seconds > WarningSeconds ? Tone::Card : Tone::Wrong);
    m_countdownLabel->show();
    if (seconds == WarningSeconds)
        emit getStage().soundRequested("tension");
}

void SimultaneousScreen::showResult(const MatchView &view, const QList<Attempt> &attempts, const QString &consequence)
{
    m_isQuestionShown = false;
    m_countdownLabel->hide();
    getResultPane().showBothAttempts(attempts, m_nicknames, consequence);
    showResultPane(view);
    for (int seat = 0; seat < SeatCount; ++seat)
        m_input->setSeatEnabled(seat, false);
}

void SimultaneousScreen::addKeyHelp(Dialog &card) const
{
    using enum QuizKey::Command;
    constexpr int TypicalAlternativeCount = 5;
    QHash<QString, Button *> buttonsByKey;
    auto *sides = new HBox(24);
    for (int seat = 0; seat < SeatCount; ++seat) {
        if (!isSeatEnabled(seat))
            continue;
        auto *row = new Grid(4, 0);
        for (int index = 0; index <= TypicalAlternativeCount; ++index) {
            const bool isDareKey = index == TypicalAlternativeCount;
            auto *keyButton =
                new Button(isDareKey ? QuizKey::getKeyLabel(seat, Dare) : QuizKey::getKeyLabel(seat, Pick, index),
                           Button::Look::Key);
            keyButton->setOutline(Theme::seatTone(seat));
            keyButton->setCheckable(true);
            keyButton->setFocusPolicy(Qt::NoFocus);
            buttonsByKey.insert(keyButton->label(), keyButton);
            row->addWidget(keyButton, 0, index);
            row->addWidget(
                (new Label(isDareKey ? tr("dare") : getAlternativeLetter(index), 14, QFont::Bold, Tone::Muted))
                    ->centred(),
                1, index);
        }
        auto *name = new OneLineLabel(tr("%1, try your keys").arg(m_nicknames.at(seat)), 17, QFont::ExtraBold,
                                      Theme::seatTone(seat));
        sides->addLayout(new VBox(6, {name, row}), 1);
    }
    card.body()->addLayout(sides);
    card.body()->addWidget(
        new Label(tr("In the match no key lights up, so that your answer stays secret. Dare first, then answer."), 15,
                  QFont::Medium, Tone::Muted));
    card.setKeyHandler([buttonsByKey](const QKeyEvent &event) {
        const QuizKey key = QuizKey::fromSimultaneousEvent(event);
        Button *keyButton =
            key.getCommand() == Pick || key.getCommand() == Dare
                ? buttonsByKey.value(QuizKey::getKeyLabel(key.getSeat(), key.getCommand(), key.getIndex()))
                : nullptr;
        if (keyButton)
            keyButton->setChecked(true);
        return keyButton != nullptr;
    });
}

void SimultaneousScreen::keyPressEvent(QKeyEvent *event)
{
    if (getQuestionPane().isVisible() && m_input->handleKey(QuizKey::fromSimultaneousEvent(*event)))
        return;
    // The answer letters of the other modes are unbound here, so they show the key hint.
    if (getQuestionPane().isVisible() && QuizKey(*event).getCommand() == QuizKey::Command::Pick)
        getStage().setCaption(m_input->getKeyHint());
    else
        MatchScreen::keyPressEvent(event);
}

} // namespace duelo
