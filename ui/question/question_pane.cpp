#include "ui/question/question_pane.h"

#include <QKeyEvent>

namespace duelo {

void QuestionPane::setQuestion(const QuestionView &question)
{
    if (!m_hasFixedInput && m_kind != &question.getKind()) {
        m_kind = &question.getKind();
        clearLayout(getAnswersLayout());
        m_input = AnswerInput::create(*m_kind);
        getAnswersLayout()->addWidget(m_input);
        m_input->show();
        connect(m_input, &AnswerInput::answered, this, &QuestionPane::answered);
    }
    showStatement(question, question.getKind().getInstruction());
    m_input->setQuestion(question);
}

void QuestionPane::setFixedInput(AnswerInput *input)
{
    m_input = input;
    m_hasFixedInput = true;
    getAnswersLayout()->addWidget(input);
}

void QuestionPane::focusText()
{
    // A screen reader announces only an actual focus change.
    getStatementView().clearFocus();
    getStatementView().setFocus();
}

void QuestionPane::pressButton(int index)
{
    AnswerButton *button = m_input->getButtons().value(index);
    if (button && button->isEnabled()) {
        button->setFocus();
        button->click();
    }
}

void QuestionPane::arrangeAnswers(int columns)
{
    if (m_input)
        m_input->arrangeButtons(columns, scaleTextSize(20));
}

QList<BlockText> QuestionPane::getAnswerFigures() const
{
    QList<BlockText> figures;
    for (const AnswerButton *button : m_input->getButtons())
        figures += button->getContent().getFigures();
    return figures;
}

void QuestionPane::keyPressEvent(QKeyEvent *event)
{
    if (!m_hasFixedInput && getStatementView().hasFocus() && event->key() >= Qt::Key_Left &&
        event->key() <= Qt::Key_Down)
        m_input->getButtons().first()->setFocus();
    else
        event->ignore();
}

} // namespace duelo
