#pragma once

#include "core/live/live_view.h"
#include "ui/question/quiz_screen.h"

namespace duelo {

class Label;
class LiveStage;
class VoteBoard;

/** A live class on the projector: the question, then its vote counts, then its key. One key advances. */
class LiveScreen : public QuizScreen {
    Q_OBJECT

public:
    /** Starts empty. */
    LiveScreen();

    /** Shows `view`, which must have a question. Within one phase of a question, only the counts are updated. */
    void setView(const LiveView &view);

    /** Shows `code` on the room button, for late joiners; it may be empty. */
    void setRoomCode(const QString &code);

    /** Displays the countdown, until the next step. */
    void showSecondsLeft(int seconds);

signals:
    /** The teacher issued a command or entered a team's card. */
    void actionRequested(const duelo::LiveAction &action);

    /** The teacher asked for the room's address and seats. */
    void roomRequested();

    /** Requests the sound effect named `effect`. */
    void soundRequested(const QString &effect);

protected:
    /** The height that the pane does not need, at most half of `totalHeight`. */
    int computePictureHeight(int totalHeight, int paneHeight) const override;

    /** Records `response` for the current team. */
    void submitResponse(const Response &response) override;

    /** Asks for confirmation before ending the class early. */
    void showStopDialog() override;

    /** Opens the pause dialog, which suspends the countdown and offers to leave or to end. */
    void showPauseDialog() override;

    /** Handles the keys of a presentation clicker and of card entry. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Scales the text with the window's height, for legibility on a projector. */
    void resizeEvent(QResizeEvent *event) override;

private:
    explicit LiveScreen(LiveStage *stage);
    Button *addActionButton(HBox *row, const QString &label, const std::function<void()> &action);
    void showStep();
    void updateCardEntry();
    QString getCaption() const;
    bool isAwaitingCard() const;
    bool isEnteringCards() const;
    void startCardEntry();
    void advancePhase();
    void undoCardEntry();

    LiveStage *m_stage;
    VoteBoard *m_board;
    Button *m_roomButton;
    Button *m_voidButton;
    Button *m_voteAgainButton;
    Button *m_undoButton;
    Button *m_noCardButton;
    Label *m_countdownLabel;
    std::optional<LiveView> m_view;
    int m_teamIndex = 0; // An index into Audience::getTeamSeats().
    bool m_cardEntryStarted = false;
};

} // namespace duelo
