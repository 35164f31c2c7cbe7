#pragma once

#include "core/live/live_summary.h"
#include "ui/window/page.h"

namespace duelo {

/** The end of a live class: the winning side, the best students, and the questions to teach again. */
class LiveEndScreen : public Page {
    Q_OBJECT

public:
    /** `lesson` must have ended, since its keys are shown. */
    explicit LiveEndScreen(const LiveLesson &lesson);

signals:
    /** The report of the class should be shown. */
    void reportRequested();

private:
    QWidget *createWinnerPanel(const LiveSummary &summary, const Combatants &sides);
    static QWidget *createTopSeatsPanel(const LiveSummary &summary, const Audience &audience);
    QWidget *createHardestQuestionsPanel(const LiveSummary &summary);
    void showQuestion(const LiveRound &round);
};

} // namespace duelo
