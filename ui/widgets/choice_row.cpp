#include "ui/widgets/choice_row.h"

namespace duelo {

ChoiceRow::ChoiceRow(const QString &name, const QStringList &labels, qreal textSize) : m_row(new HBox(8))
{
    setAccessibleName(name);
    setLayout(m_row);
    for (const QString &label : labels)
        add(new Button(label))->setTextSize(textSize);
}

Button *ChoiceRow::add(Button *button)
{
    const int index = static_cast<int>(m_group.buttons().size());
    m_group.addButton(button, index);
    m_row->addWidget(button);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(index == 0);
    // As with radio buttons, Tab stops once in the group and the arrows move within it.
    button->setFocusPolicy(index == 0 ? Qt::StrongFocus : Qt::ClickFocus);
    connect(button, &Button::toggled, this, [this, index](bool on) {
        if (!on)
            return;
        for (QAbstractButton *each : m_group.buttons())
            each->setFocusPolicy(each->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
        emit chosen(index);
    });
    return button;
}

void ChoiceRow::setCurrent(int index)
{
    if (button(index))
        button(index)->setChecked(true);
}

} // namespace duelo
