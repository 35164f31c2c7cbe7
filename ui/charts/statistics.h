#pragma once

#include "core/classroom/statistics/scorecard.h"
#include "ui/charts/medals.h"
#include "ui/widgets/surface.h"

namespace duelo {

class RowTable;

/** A picture, a large figure, and what the figure counts. */
Surface *statTile(const QString &symbol, const QString &figure, const QString &caption);

/** A chart of the share right on each day, under a title; a few words if there are no days. */
Surface *dailyChart(const QString &title, const DailyTallies &days);

/** A bar for each topic of a scorecard, under the given heading, with its medal if it has one. */
RowTable *topicBars(const QString &heading, const Scorecard &scorecard, const Medals &medals = {});

/** A list with a scene beside it, in which a character stands, by id. */
QWidget *besideCharacter(QWidget *list, const QString &scene, const QString &characterId);

} // namespace duelo
