#pragma once

#include "ui/window/page.h"

namespace duelo {

/** The looks, beside a sample question that shows their effect. */
class SettingsScreen : public Page {
    Q_OBJECT

public:
    /** Each change takes effect at once. */
    SettingsScreen();
};

} // namespace duelo
