#pragma once

#include "core/model/player/player.h"
#include "ui/window/dialog.h"

namespace duelo {

/** The form that adds or edits a player: the one place that shows a stored e-mail, phone or birth date. */
class PlayerForm : public Dialog {
    Q_OBJECT

public:
    /** Stores a player and says whether that worked. @throws InvalidValue if the nickname is another's. */
    using Save = std::function<bool(const Player &, const QString &enrolment)>;

    /** Edits the given player, or makes a new one. */
    PlayerForm(QWidget *owner, const std::optional<Player> &player, const QString &enrolment, const Save &save);
};

} // namespace duelo
