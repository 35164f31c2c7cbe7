#pragma once

#include "core/classroom/learning/medal.h"

#include <QMap>

class QWidget;

namespace duelo {

/** A player's medals, by topic. */
using Medals = QMap<QString, Medal>;

/** Returns the highest of `medals`, which is shown beside the nickname; Medal::None if it is empty. */
Medal getBestMedal(const Medals &medals);

/** Creates a panel with a row for each medal that is higher in `current` than in `previous`; null if there is none. */
QWidget *createNewMedalsPanel(const Medals &previous, const Medals &current);

} // namespace duelo
