#pragma once

#include "core/classroom/statistics/standing.h"
#include "ui/window/page.h"

namespace duelo {

/** Everyone by Elo, with wins and accuracy, beside a podium for the first three. */
class RankingScreen : public Page {
    Q_OBJECT

public:
    static constexpr int PodiumSize = 3; ///< How many stand on the podium.

    /** The characters are the ids of those that stand for the first players. The class may be empty. */
    RankingScreen(const QList<Standing> &standings, const QStringList &characters, const QString &className);

signals:
    /** The list of past matches was asked for. */
    void historyRequested();

    /** A player's page was asked for. */
    void playerRequested(const QUuid &playerId);

private:
    static QWidget *podium(const QList<Standing> &standings, const QStringList &characters);
    static QWidget *step(const Standing &line, const QString &character, int rank);
};

} // namespace duelo
