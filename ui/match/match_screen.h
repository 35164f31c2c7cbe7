#pragma once

#include "core/match/attempt.h"
#include "core/match/mode.h"
#include "ui/question/quiz_screen.h"
#include "ui/widgets/button.h"

namespace duelo {

class ChoicePane;
class Stage;

/** A match of any mode: a stage, a pane and a row of buttons. It shows views and emits actions; it holds no rule. */
class MatchScreen : public QuizScreen {
    Q_OBJECT

public:
    /** Creates the screen for `mode`. `isSaved` returns whether the match is on disk, for the leave warning. */
    static MatchScreen *create(const Mode &mode, const MatchSetup &setup, const std::function<bool()> &isSaved);

    /** Covers the match with the mode's goal, and calls `onClosed` when the dialog is dismissed. */
    void showGoal(const std::function<void()> &onClosed);

    /** Replaces the text that says what leaving does. */
    void setLeaveWarning(const QString &text) { m_leaveWarning = text; }

    /** Enables the buttons and keys of `seat`, for a human player. */
    void enableSeat(int seat) { m_enabledSeats.at(seat) = true; }

    /** Whether the pending question or choice is visible and no dialog covers it. */
    bool isTurnVisible() const;

    /** The stage that animates events. */
    Stage &getStage() const { return *m_stage; }

    /** Shows the question or the choice that the match waits for. */
    void showTurn(const MatchView &view);

    /** Shows how the answers to one question went, until "Continue" is pressed. */
    virtual void showResult(const MatchView &view, const QList<Attempt> &attempts, const QString &consequence);

    /** Shows `text` on the final move, with "Continue" leading to the score. */
    void showEnding(const MatchView &view, const QString &text);

    /** Updates life, coins and side buttons without changing the pane. */
    void updateStatus(const MatchView &view);

    /** Returns false and asks for confirmation while the match is unfinished. */
    bool mayClose() override;

    /** Displays the countdown of the open question. Only modes with a clock override it. */
    virtual void showSecondsLeft(int /*seconds*/) {}

signals:
    /** A player chose an action, and confirmed it if it is an answer. */
    void actionChosen(const duelo::Action &action);

    /** The user asked to skip the computer's delay. */
    void skipRequested();

protected:
    /** Creates the stage of `mode`. Both seats start disabled. */
    MatchScreen(const Mode &mode, std::function<bool()> isSaved);

    /** Whether `seat` accepts input. */
    bool isSeatEnabled(int seat) const { return m_enabledSeats.at(seat); }

    /** Shows the open question. */
    virtual void showOpenQuestion(const MatchView &view);

    /** Adds the key bindings to the goal dialog. */
    virtual void addKeyHelp(Dialog & /*card*/) const {}

    /** Switches to the result pane, which the caller has filled. */
    void showResultPane(const MatchView &view);

private:
    MatchScreen(Mode mode, Stage *stage, std::function<bool()> isSaved);
    void showLog() override;
    int computePictureHeight(int totalHeight, int paneHeight) const override;

    /** Renders the stage's scenery for `height` in advance. */
    void preloadPicture(int height) override;
    void submitResponse(const Response &response) override;
    void showStopDialog() override;
    void showPauseDialog() override;
    void pressSideButton(int seat) override;
    QString getLeaveWarning() const;

    Mode m_mode;
    Stage *m_stage;
    Button *m_logButton;
    std::array<bool, SeatCount> m_enabledSeats{};
    std::array<Button *, SeatCount> m_sideButtons{};
    Button *m_skipButton;
    std::optional<MatchView> m_view;
    ChoicePane *m_choices;
    QPointer<Dialog> m_closeDialog;
    std::function<bool()> m_isSaved;
    QString m_leaveWarning;
};

} // namespace duelo
