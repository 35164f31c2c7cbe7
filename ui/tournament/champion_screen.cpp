#include "ui/tournament/champion_screen.h"

#include "ui/widgets/art_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

namespace duelo {

ChampionScreen::ChampionScreen(const Tournament &tournament, const QString &characterId)
    : Screen(tr("Champion"), "scenes/victory")
{
    auto *figure = ArtView::figure(characterId, Pose::Victory, 420)->flexible();
    auto *event = new OneLineLabel(tournament.getName(), 19, QFont::Bold, Tone::Muted);
    auto *title = new OneLineLabel(tr("%1 takes the trophy!").arg(tournament.getChampion()->getNickname()), 48,
                                   QFont::ExtraBold, Tone::Gold);
    title->setFocusPolicy(Qt::TabFocus);
    auto *words = new VBox(2, {event->centred(), title->centred()});
    if (const std::optional<Entrant> second = tournament.getRunnerUp())
        words->addWidget(
            (new Label(tr("Second place: %1").arg(second->getNickname()), 19, QFont::DemiBold))->centred());

    auto *line = new HBox(18, {ArtView::symbol("trophy", 104), {words, 1}, ArtView::symbol("trophy", 104)});
    auto *plate = new Surface(Tone::Shade, 18, line);
    plate->setOutline(Tone::Gold);

    auto *back = new Button(tr("See the bracket"), Button::Look::Main, 20);
    connect(back, &Button::clicked, this, &Screen::backRequested);
    auto *column = new VBox(0, {{figure, 1}, plate});
    column->setPadding({170, 50, 170, 22});
    column->addGap(16);
    column->addLayout(new HBox(0, {nullptr, back, nullptr}));
    setLayout(column);
    setMainButton(back);
    setFirstFocus(title);
}

} // namespace duelo
