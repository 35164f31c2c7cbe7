#pragma once

#include "ui/question/answer_button.h"
#include "ui/widgets/boxes.h"

namespace duelo {

/** The alternatives of a question as buttons. Subclasses turn button presses into a Response. */
class AnswerInput : public QWidget {
    Q_OBJECT

public:
    /** Creates the input widget for `kind`. A new kind of input is registered here. */
    static AnswerInput *create(const QuestionKind &kind);

    /** Shows the alternatives of `question`, with none selected. */
    virtual void setQuestion(const QuestionView &question);

    /** The visible buttons, by alternative index. */
    QList<AnswerButton *> getButtons() const { return m_buttons.first(m_visibleCount); }

    /** The button that Enter should press, if there is one. */
    virtual Button *getSubmitButton() const { return nullptr; }

    /** Lays the buttons out in 1 or 2 `columns`; `textSize` is in design units. */
    virtual void arrangeButtons(int columns, qreal textSize);

signals:
    /** Emitted with a response that is valid for the question. */
    void answered(const duelo::Response &response);

protected:
    /** Starts empty. */
    AnswerInput();

    /** Connects the new `button` for the alternative at `index`. @return the widget for its grid cell. */
    virtual QWidget *createCell(AnswerButton *button, int index) = 0;

    /** The root layout, with the grid first; a subclass may append to it. */
    VBox *getColumn() const { return m_column; }

private:
    VBox *m_column;
    Grid *m_grid;
    QList<AnswerButton *> m_buttons;
    QWidgetList m_cells;
    int m_visibleCount = 0;
    std::pair<int, int> m_gridShape;
};

/** The input for a single-choice question: one press submits the response. */
class SingleChoiceInput : public AnswerInput {
protected:
    /** Emits answered() when `button` is clicked. */
    QWidget *createCell(AnswerButton *button, int index) override;
};

/** The input for a multi-select question: check boxes and a submit button. */
class CheckBoxInput : public AnswerInput {
    Q_OBJECT

public:
    /** Adds the submit button. */
    CheckBoxInput();

    /** The "Answer" button, disabled while nothing is checked. */
    Button *getSubmitButton() const override { return m_submitButton; }

protected:
    /** Makes `button` checkable. */
    QWidget *createCell(AnswerButton *button, int index) override;

private:
    Button *m_submitButton;
    QList<int> m_checkedIndexes;
};

} // namespace duelo
