#pragma once

#include "core/bank/draft_question.h"
#include "ui/widgets/label.h"

#include <QTimer>

namespace duelo {

class QuestionPane;

/** Warns that a question would have to scroll in a match on a 1366x768 display. It hides while the question fits. */
class FitNotice : public Label {
    Q_OBJECT

public:
    /** Starts hidden. */
    FitNotice();

    /** Measures the question once the typing has paused. */
    void check(const DraftQuestion &draft);

private:
    void measure();

    DraftQuestion m_draft;
    QuestionPane *m_pane; // The match's own pane, never shown.
    QTimer m_pause;
};

} // namespace duelo
