#include "ui/match/choice_pane.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QKeyEvent>

namespace duelo {

ChoicePane::ChoicePane()
    : m_pane(new ScrollPane(10)), m_prompt(new Label({}, 24, QFont::DemiBold, Tone::Ink)), m_grid(new Grid(16, 8))
{
    m_prompt->setFocusPolicy(Qt::TabFocus);
    m_pane->column()->addWidget(new Surface(Tone::Card, 18, m_prompt->centred()), 1);
    m_pane->column()->addLayout(m_grid, 2);
    setLayout(new VBox(0, {m_pane}));
}

void ChoicePane::setChoices(const QString &prompt, const Offers &offers, bool enabled)
{
    m_prompt->setText(prompt);
    if (isVisible())
        m_prompt->setFocus();
    clearLayout(m_grid);
    m_buttons.clear();
    const int count = static_cast<int>(offers.size());
    const int columns = count == 4 ? 2 : std::min(count, 3);
    for (int index = 0; index < count; ++index) {
        const Offer &offer = offers[index];
        auto *button = new Button(offer.getLabel(), Button::Look::Tile, 20);
        button->setBadge(QString::number(index + 1), index);
        button->setHint(offer.isEnabled() ? offer.getHint() : offer.getDisabledReason());
        button->setEnabled(enabled && offer.isEnabled());
        button->takeEvenShare();
        connect(button, &Button::clicked, this, [this, action = offer.getAction()] { emit chosen(action); });
        m_grid->addWidget(button, index / columns, index % columns);
        button->show();
        m_buttons.append(button);
    }
}

int ChoicePane::fitInto(QSize availableSize)
{
    forgetSizes(*this);
    return m_pane->contentHeight(availableSize.width());
}

void ChoicePane::focusText()
{
    m_prompt->clearFocus();
    m_prompt->setFocus();
}

void ChoicePane::pressButton(int index)
{
    if (Button *button = m_buttons.value(index))
        button->click();
}

void ChoicePane::keyPressEvent(QKeyEvent *event)
{
    if (m_prompt->hasFocus() && !m_buttons.isEmpty() && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        m_buttons.first()->setFocus();
    else
        event->ignore();
}

} // namespace duelo
