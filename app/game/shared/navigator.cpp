#include "app/game/shared/navigator.h"

namespace duelo {

void Navigator::push(Screen *screen, bool backPops)
{
    if (backPops) {
        connect(screen, &Screen::backRequested, this, [this, screen] {
            if (screen == getCurrentScreen())
                pop();
        });
    }
    if (m_stack.isEmpty())
        showHome(screen);
    else
        m_window.display(screen);
    m_stack.append(screen);
}

void Navigator::reset(Screen *screen)
{
    showHome(screen);
    m_stack.append(screen);
}

void Navigator::pop()
{
    if (m_stack.size() < 2) {
        returnHome();
        return;
    }
    Screen *popped = m_stack.takeLast();
    Screen *previous = m_stack.last();
    m_window.display(previous);
    popped->deleteLater();
    emit previous->returned();
}

void Navigator::showHome(Screen *screen)
{
    if (Screen *current = getCurrentScreen())
        current->deleteLater();
    for (Screen *stacked : std::as_const(m_stack))
        stacked->deleteLater();
    m_stack.clear();
    m_window.display(screen);
}

} // namespace duelo
