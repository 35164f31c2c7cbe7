#pragma once

#include "ui/widgets/button.h"

namespace duelo {

/** Turns all sound off and on, and shows which it is. */
class MuteButton : public Button {
    Q_OBJECT

public:
    /** Follows the Volume. */
    MuteButton();

private:
    void refresh();
};

} // namespace duelo
