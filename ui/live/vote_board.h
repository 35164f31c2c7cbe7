#pragma once

#include "core/live/live_view.h"
#include "ui/question/answer_input.h"

namespace duelo {

class VoteBars;

/** The alternatives on the projector. They take the teams' cards during a vote and show vote bars after it. */
class VoteBoard : public AnswerInput {
    Q_OBJECT

public:
    /** Shows the vote counts of `view`; hides the bars if it has none. */
    void showBars(const LiveView &view);

    /** Makes the buttons checkable if `enabled`, and clears them. Otherwise a click emits answered(). */
    void setMultiSelect(bool enabled);

    /** The checked alternatives. */
    Response getCheckedResponse() const;

    /** Sizes the bars with the text. */
    void arrangeButtons(int columns, qreal textSize) override;

protected:
    /** Puts the vote bars under `button`. */
    QWidget *createCell(AnswerButton *button, int index) override;

private:
    QList<VoteBars *> m_bars;
};

} // namespace duelo
