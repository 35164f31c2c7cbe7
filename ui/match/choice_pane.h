#pragma once

#include "core/match/offer.h"
#include "ui/question/quiz_pane.h"
#include "ui/widgets/scroll_pane.h"

namespace duelo {

class Button;
class Label;

/** A pending decision that replaces the question: a prompt above a numbered button for each choice. */
class ChoicePane : public QuizPane {
    Q_OBJECT

public:
    /** Starts empty. */
    ChoicePane();

    /** Shows `prompt` and `offers`, read-only unless `enabled`. */
    void setChoices(const QString &prompt, const Offers &offers, bool enabled);

    /** The button that Enter should press, if there is only one. */
    Button *getOnlyButton() const { return m_buttons.size() == 1 ? m_buttons.first() : nullptr; }

    /** The height needed without scrolling. */
    int fitInto(QSize availableSize) override;

    /** Focuses the prompt. */
    void focusText() override;

    /** Clicks the choice at `index`. */
    void pressButton(int index) override;

signals:
    /** A choice was pressed. */
    void chosen(const duelo::Action &action);

protected:
    /** Moves the focus from the prompt to the first choice on an arrow key. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    ScrollPane *m_pane;
    Label *m_prompt;
    Grid *m_grid;
    QList<Button *> m_buttons;
};

} // namespace duelo
