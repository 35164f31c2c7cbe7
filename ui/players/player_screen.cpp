#include "ui/players/player_screen.h"

#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/players/revision_panel.h"
#include "ui/widgets/art_view.h"

namespace duelo {

void PlayerScreen::present(const Standing &standing, const QString &characterId, const Progress &progress)
{
    setTitle(tr("Progress of %1").arg(standing.getNickname()));
    clearLayout(body());
    auto *panel = new RevisionPanel;
    panel->present(standing.getNickname(), characterId, progress);

    const Tally answers = progress.getAccuracy().getOverall();
    auto *place = standing.getRank() > 0
                      ? statTile("trophy", tr("No. %1").arg(standing.getRank()), tr("Elo %1").arg(standing.getRating()))
                      : statTile("trophy", "–", tr("not ranked yet"));
    auto *wins = statTile(
        "sword", tr("%1 of %2").arg(standing.getRecord().getWinCount()).arg(standing.getRecord().getMatchCount()),
        tr("wins"));
    auto *right = statTile("right", answers.formatPercent(), answers.toString());

    auto *details = new VBox(12, {new HBox(12, {{place, 1}, {wins, 1}, {right, 1}})});
    if (answers.getTotalCount() == 0) {
        auto *picture = ArtView::symbol("chart", 130);
        auto *words =
            new Label(tr("Play or practise, and this page will show mastery by topic and progress over time."), 20,
                      QFont::DemiBold, Tone::Muted);
        auto *blank = new Surface(Tone::Sunken, 48, 16,
                                  {{nullptr, 0}, {picture, 0, Qt::AlignHCenter}, words->centred(), {nullptr, 0}});
        details->addWidget(blank, 1);
    } else {
        auto *charts = new HBox(12, {{topicBars(tr("Mastery"), progress.computeMastery(), progress.getMedals()), 3},
                                     {dailyChart(tr("Progress over time"), progress.getDailyTallies()), 2}});
        details->addLayout(charts, 1);
        setStatus(getMedalRuleText());
    }
    body()->addLayout(new HBox(16, {{panel, 27}, {details, 73}}), 1);
}

} // namespace duelo
