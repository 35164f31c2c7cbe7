#pragma once

#include "ui/match/match_screen.h"

namespace duelo {

class Label;
class SecretInput;

/** The screen of a simultaneous mode: both seats answer each question in secret, with an optional time limit. */
class SimultaneousScreen : public MatchScreen {
    Q_OBJECT

public:
    /** As MatchScreen; `setup` supplies the nicknames. */
    SimultaneousScreen(const Mode &mode, const MatchSetup &setup, std::function<bool()> isSaved);

    /** Shows the attempts of both seats. */
    void showResult(const MatchView &view, const QList<Attempt> &attempts, const QString &consequence) override;

    /** Turns red, with a sound, at five seconds. */
    void showSecondsLeft(int seconds) override;

protected:
    /** Does not reset a question that is already visible, so one seat's answer keeps the other's selection. */
    void showOpenQuestion(const MatchView &view) override;

    /** Adds a row of key buttons for each human seat, highlighted when pressed. */
    void addKeyHelp(Dialog &card) const override;

    /** Uses the per-seat key bindings while a question is open. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    void submitSeatResponse(int seat, const ResponseCode &code, bool dared);

    QStringList m_nicknames;
    SecretInput *m_input;
    Label *m_countdownLabel;
    bool m_isQuestionShown = false;
};

} // namespace duelo
