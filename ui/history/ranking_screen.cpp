#include "ui/history/ranking_screen.h"

#include "ui/charts/row_table.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

RankingScreen::RankingScreen(const QList<Standing> &standings, const QStringList &characters, const QString &className)
    : Page(className.isEmpty() ? tr("Ranking") : tr("Ranking: %1").arg(className), "trophy")
{
    addButton(tr("Match history"), Button::Look::Plain, [this] { emit historyRequested(); }, "sword");
    if (standings.isEmpty() || standings.first().getRank() == 0) {
        body()->addWidget(emptyState("onca", tr("The podium is waiting"),
                                     tr("The ranking begins when two registered players finish a match.")));
        return;
    }
    auto *table = new RowTable(tr("Standings"));
    table->addNarrowColumn("#", QString(QString::number(standings.size()).size(), '0'));
    table->addColumn(tr("Player"), 5);
    table->addNarrowColumn(tr("Elo"), "0000");
    table->addNarrowColumn(tr("Wins"), "00/00");
    table->addColumn(tr("Accuracy"), 3);
    table->setItems(standings, [](const Standing &line) {
        const bool placed = line.getRank() > 0;
        const Cell none("–");
        return QList{
            placed ? Cell::number(line.getRank()) : none, Cell::person(line.getNickname()),
            placed ? Cell::number(line.getRating()).toned(Tone::Gold) : none,
            placed ? Cell(QString("%1/%2").arg(line.getRecord().getWinCount()).arg(line.getRecord().getMatchCount()))
                   : none,
            Cell::share(line.getAnswers(), false)};
    });
    body()->addLayout(new HBox(16, {{podium(standings, characters), 5}, {table, 7}}), 1);

    const auto open = [this, table, standings] { emit playerRequested(standings[table->currentRow()].getPlayerId()); };
    connect(table, &RowTable::opened, this, open);
    addButton(tr("See progress"), Button::Look::Main, open);
    setStatus(tr("Beating a stronger player earns more Elo."));
    setFirstFocus(table);
}

QWidget *RankingScreen::podium(const QList<Standing> &standings, const QStringList &characters)
{
    auto *steps = new HBox(6);
    for (const int rank : {1, 0, 2}) {
        if (rank < characters.size() && standings[rank].getRank() > 0)
            steps->addWidget(step(standings[rank], characters[rank], rank), 1);
        else
            steps->addStretch(1);
    }
    auto *scene = new SceneView("scenes/victory");
    scene->column()->setPadding({12, 0, 12, 12});
    scene->column()->addLayout(steps, 1);
    return scene;
}

QWidget *RankingScreen::step(const Standing &line, const QString &character, int rank)
{
    // Equal ratings share a place, and so a height.
    const int level = std::min(line.getRank(), PodiumSize) - 1;
    auto *name = new Label(line.getNickname(), 20, QFont::ExtraBold, Tone::Ink);
    name->setShrinks(line.getNickname().size() <= 12);
    auto *place = new Label(QString::number(line.getRank()), 44, QFont::Black, Tone::Ink);
    auto *rating = new Label(tr("Elo %1").arg(line.getRating()), 15, QFont::DemiBold, Tone::Ink);
    const Tone tone = std::array{Tone::Gold, Tone::Chip, Tone::Orange}.at(level);
    auto *block = new Surface(tone, 8, 0, {place->centred(), name->centred(), rating->centred()});
    block->column()->addGap(4 + 42 * (PodiumSize - 1 - level));
    if (line.getNickname().size() > 12)
        name->setTextSize(12);

    auto *figure = ArtView::figure(character, level == 0 ? Pose::Victory : Pose::Idle, 135, rank == 2);
    auto *column = new VBox(0, {nullptr});
    if (level == 0)
        column->addWidget(ArtView::symbol("trophy", 54), 0, Qt::AlignHCenter);
    column->addWidget(figure, 0, Qt::AlignHCenter);
    column->addWidget(block);
    return grouped(column);
}

} // namespace duelo
