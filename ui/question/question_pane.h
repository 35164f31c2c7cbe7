#pragma once

#include "ui/question/answer_input.h"
#include "ui/question/statement_pane.h"

namespace duelo {

/** Displays an open question and its input. It receives only a QuestionView, never the key. */
class QuestionPane : public StatementPane {
    Q_OBJECT

public:
    /** Starts empty. */
    QuestionPane() : StatementPane(24) {}

    /** Shows a question, with the input for its kind. */
    void setQuestion(const QuestionView &question);

    /** Uses `input` for every question, instead of AnswerInput::create(). */
    void setFixedInput(AnswerInput *input);

    /** The input of the current question. */
    AnswerInput &getInput() const { return *m_input; }

    /** Focuses the statement. */
    void focusText() override;

    /** Clicks the alternative at `index`, if it is enabled. */
    void pressButton(int index) override;

signals:
    /** Forwards AnswerInput::answered(). */
    void answered(const duelo::Response &response);

protected:
    /** Arranges the input. */
    void arrangeAnswers(int columns) override;

    /** The figures of the alternatives. */
    QList<BlockText> getAnswerFigures() const override;

    /** Moves from the statement to the first alternative on an arrow key. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    AnswerInput *m_input = nullptr;
    const QuestionKind *m_kind = nullptr;
    bool m_hasFixedInput = false;
};

} // namespace duelo
