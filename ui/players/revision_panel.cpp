#include "ui/players/revision_panel.h"

#include "core/classroom/reports/period.h"
#include "ui/charts/medals.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scene_view.h"

namespace duelo {

RevisionPanel::RevisionPanel()
    : Surface(Tone::Sunken, 14, 8), m_scene(new SceneView("scenes/landscape", {}, 12)),
      m_nickname(new OneLineLabel({}, 26, QFont::ExtraBold)), m_due(new Label({}, 17, QFont::Bold, Tone::Gold)),
      m_medal(ArtView::symbol("medal-bronze", 30))
{
    auto *boxes = new HBox(6);
    for (const int days : RevisionSchedule::BoxDays) {
        m_counts.append((new Label({}, 22, QFont::ExtraBold))->centred());
        auto *wait = new OneLineLabel(tr("%n days", nullptr, days), 13, QFont::DemiBold, Tone::Muted);
        boxes->addWidget(new Surface(Tone::Panel, 5, 0, {m_counts.last(), wait->centred()}), 1);
    }
    column()->addWidget(m_scene, 1);
    column()->addLayout(new HBox(6, {nullptr, m_nickname, m_medal, nullptr}));
    column()->addWidget(m_due->centred());
    column()->addWidget((new Label(tr("Missed questions, by their wait:"), 14, QFont::Medium, Tone::Muted))->centred());
    column()->addLayout(boxes);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    clear();
}

void RevisionPanel::present(const QString &nickname, const QString &characterId, const Progress &progress)
{
    m_scene->setFigure(Art::figure(characterId, Pose::Idle));
    m_nickname->setText(nickname);
    const Medal best = getBestMedal(progress.getMedals());
    m_medal->setVisible(best != Medal::None);
    m_medal->setName(Art::symbol(getMedalSymbol(best)));
    m_due->setText(dueText(progress));
    for (int box = 0; box < m_counts.size(); ++box)
        m_counts[box]->setText(QString::number(progress.getRevision().countInBox(box)));
}

void RevisionPanel::clear()
{
    m_scene->setFigure({});
    for (Label *label : m_counts + QList{m_nickname})
        label->setText("–");
    m_due->clear();
    m_medal->hide();
}

QString RevisionPanel::dueText(const Progress &progress)
{
    if (const qsizetype due = progress.getDueQuestions().size(); due > 0)
        return tr("%n questions to revise today", nullptr, due);
    if (const std::optional<QDate> next = progress.getRevision().findNextDueDate())
        return tr("Next revision on %1").arg(Period::formatDay(*next));
    return tr("Nothing to revise");
}

} // namespace duelo
