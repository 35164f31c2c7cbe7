#include "ui/practice/practice_summary.h"

#include "ui/charts/row_table.h"
#include "ui/charts/statistics.h"
#include "ui/players/revision_panel.h"
#include "ui/widgets/scene_view.h"

namespace duelo {

PracticeSummary::PracticeSummary(const QString &characterId, const Practice &practice,
                                 const std::optional<Progress> &progress, QWidget *news)
    : Page(deservesCheers(practice) ? tr("Practice done!") : tr("A hard one. Go over it, and try again."), "star")
{
    guardMainButton();
    const Tally answers = practice.getScorecard().getOverall();
    auto *scene = new SceneView(deservesCheers(practice) ? "scenes/victory" : "scenes/landscape",
                                Art::figure(characterId, deservesCheers(practice) ? Pose::Victory : Pose::Idle));

    auto *score = new Label(answers.toString(), 40, QFont::ExtraBold, Tone::Gold);
    auto *next = new Label(progress ? RevisionPanel::dueText(*progress)
                                    : tr("Register, and the questions that you miss will come back on later days."),
                           18, QFont::DemiBold);
    score->setFocusPolicy(Qt::TabFocus);
    score->setAccessibleDescription(next->text());
    auto *verdict = new Surface(Tone::Panel, 18, 2, {score->centred(), next->centred()});

    auto *details = new VBox(12, {verdict});
    if (news)
        details->addWidget(news);
    details->addWidget(topicBars(tr("Accuracy"), practice.getScorecard()), 1);
    body()->addLayout(new HBox(16, {{scene, 2}, {details, 3}}), 1);
    addButton(tr("Review"), Button::Look::Plain, [this] { emit reviewRequested(); }, "book");
    addButton(tr("Practise again"), Button::Look::Main, [this] { emit againRequested(); });
    setFirstFocus(score);
}

} // namespace duelo
