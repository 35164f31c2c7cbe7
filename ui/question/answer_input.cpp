#include "ui/question/answer_input.h"

#include "core/model/question/choice_kind.h"

namespace duelo {

AnswerInput *AnswerInput::create(const QuestionKind &kind)
{
    if (kind.isMultiSelect())
        return new CheckBoxInput;
    return new SingleChoiceInput;
}

AnswerInput::AnswerInput() : m_column(new VBox(8)), m_grid(new Grid(16, 8))
{
    m_column->addLayout(m_grid, 1);
    setLayout(m_column);
}

void AnswerInput::setQuestion(const QuestionView &question)
{
    m_visibleCount = static_cast<int>(question.getAlternatives().size());
    for (int index = static_cast<int>(m_buttons.size()); index < m_visibleCount; ++index) {
        m_buttons.append(new AnswerButton(index));
        m_cells.append(createCell(m_buttons.last(), index));
        m_cells.last()->setParent(this);
    }
    for (int index = 0; index < m_cells.size(); ++index) {
        m_cells[index]->setVisible(index < m_visibleCount);
        m_buttons[index]->setChecked(false);
    }
    for (AnswerButton *button : getButtons())
        button->setQuestion(question);
}

void AnswerInput::arrangeButtons(int columns, qreal textSize)
{
    for (AnswerButton *button : getButtons())
        button->setContentSize(textSize);
    if (m_gridShape == std::pair(columns, m_visibleCount))
        return;
    m_gridShape = {columns, m_visibleCount};
    for (QWidget *cell : std::as_const(m_cells))
        m_grid->removeWidget(cell);
    for (int index = 0; index < m_visibleCount; ++index)
        m_grid->addWidget(m_cells[index], index / columns, index % columns);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, columns - 1);
}

QWidget *SingleChoiceInput::createCell(AnswerButton *button, int index)
{
    connect(button, &Button::clicked, this, [this, index] { emit answered(Response::fromIndex(index)); });
    return button;
}

CheckBoxInput::CheckBoxInput() : m_submitButton(new Button(tr("Answer"), Button::Look::Main))
{
    m_submitButton->setEnabled(false);
    getColumn()->addWidget(m_submitButton, 0, Qt::AlignRight);
    connect(m_submitButton, &Button::clicked, this,
            [this] { emit answered(ChoiceKind::createResponse(m_checkedIndexes)); });
}

QWidget *CheckBoxInput::createCell(AnswerButton *button, int index)
{
    button->setCheckable(true);
    connect(button, &Button::toggled, this, [this, index] {
        if (!m_checkedIndexes.removeOne(index))
            m_checkedIndexes.append(index);
        m_submitButton->setEnabled(!m_checkedIndexes.isEmpty());
    });
    return button;
}

} // namespace duelo
