#include "app/game/shared/pin_guard.h"

#include "app/game/shared/navigator.h"
#include "ui/teacher/pin_dialog.h"

namespace duelo {

void PinGuard::runAuthorized(const std::function<void()> &onReady) const
{
    if (hasSession())
        onReady();
    else
        PinDialog::ask(m_navigator.getCurrentScreen(), m_lock, onReady);
}

} // namespace duelo
