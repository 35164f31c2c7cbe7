#include "ui/charts/statistics.h"

#include "ui/charts/line_chart.h"
#include "ui/charts/row_table.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scene_view.h"

namespace duelo {

Surface *statTile(const QString &symbol, const QString &figure, const QString &caption)
{
    auto *large = new OneLineLabel(figure, 26, QFont::ExtraBold);
    auto *row = new HBox(12, {ArtView::symbol(symbol, 42)});
    row->addLayout(new VBox(0, {nullptr, large, new Label(caption, 14, QFont::DemiBold, Tone::Muted), nullptr}), 1);
    auto *tile = new Surface(Tone::Panel, 18, row);
    tile->column()->setPadding({14, 8, 12, 10});
    return tile;
}

Surface *dailyChart(const QString &title, const DailyTallies &days)
{
    auto *panel = new Surface(Tone::Sunken, 16, 6, {new Label(title, 17, QFont::Bold)});
    if (days.isEmpty()) {
        const QString none = QCoreApplication::translate("Statistics", "No answers yet.");
        panel->column()->addWidget((new Label(none, 17, QFont::Medium, Tone::Muted))->centred(), 1);
        return panel;
    }
    QList<int> percents;
    for (const Tally &day : days)
        percents.append(day.getPercent());
    auto *chart = new LineChart(title, 100, "%");
    chart->addLine(QCoreApplication::translate("Statistics", "Right answers by day"), percents, Tone::Gold);
    const bool oneYear = days.firstKey().year() == days.lastKey().year();
    const auto dayText = [oneYear](QDate day) { return QLocale().toString(day, oneYear ? "d MMM" : "MMM yy"); };
    chart->setEnds(dayText(days.firstKey()), dayText(days.lastKey()));
    panel->column()->addWidget(chart, 1);
    return panel;
}

RowTable *topicBars(const QString &heading, const Scorecard &scorecard, const Medals &medals)
{
    auto *table = new RowTable(heading);
    table->addColumn(QCoreApplication::translate("Statistics", "Topic"), 3);
    table->addColumn(heading, 2);
    table->setForReading();
    table->setItems(scorecard.getTopics(), [scorecard, medals](const QString &name) {
        const Cell topic(name);
        const Medal medal = medals.value(name, Medal::None);
        return QList{medal == Medal::None ? topic : topic.marked(getMedalSymbol(medal), getMedalName(medal)),
                     Cell::share(scorecard.getTally(name), false)};
    });
    return table;
}

QWidget *besideCharacter(QWidget *list, const QString &scene, const QString &characterId)
{
    auto *view = new SceneView(scene, Art::figure(characterId, Pose::Idle));
    return grouped(new HBox(16, {{view, 1}, {list, 3}}));
}

} // namespace duelo
