#include "ui/match/score_screen.h"

#include "ui/stages/life_bar.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"

namespace duelo {

ScoreScreen::ScoreScreen(const MatchView &view, const MatchReview &review, const QString &closing)
    : Screen(tr("Score"), view.getOutcome()->hasWinner() && view.getOutcome()->getWeight() != Outcome::Weight::AsDraw
                              ? "scenes/victory"
                              : "scenes/start"),
      m_buttons(new HBox(14, {nullptr, nullptr})),
      m_reason(new Label((closing + ' ' + view.getOutcome()->getReasonText()).trimmed(), 17, QFont::DemiBold)),
      m_series(new Label({}, 72, QFont::Black)), m_seriesCaption(new Label({}, 17, QFont::Bold)),
      m_statsGrid(new Grid(12, 8))
{
    auto *title = new OneLineLabel(getHeadline(view), 40, QFont::ExtraBold, Tone::Gold);
    title->setFocusPolicy(Qt::TabFocus);
    title->setAccessibleDescription(m_reason->text());
    auto *verdict = new Surface(Tone::Shade, 18, 2, {title->centred(), m_reason->centred()});

    if (view.getCombatants().size() > SeatCount) {
        // The shared enemy of a cooperative mode.
        const Combatant &enemy = view.getCombatants()[SeatCount];
        auto *bar = new LifeBar;
        bar->present(enemy);
        auto *line =
            new HBox(10, {ArtView::figure(enemy.getArtId(), enemy.getLife() == 0 ? Pose::Defeat : Pose::Idle, 70)});
        line->addLayout(new VBox(2, {nullptr, new Label(bar->accessibleName(), 15, QFont::Bold), bar, nullptr}), 1);
        verdict->column()->addLayout(line);
    }

    auto *history = new Surface(Tone::Shade, 18, 0, {m_seriesCaption->centred(), m_series->centred()});
    history->column()->addGap(10);
    history->column()->addLayout(m_statsGrid);
    m_series->hide();
    m_seriesCaption->hide();
    const auto getAccuracyText = [&review](int seat) {
        return tr("%1 of %2")
            .arg(review.getScorecard(seat).getOverall().getCorrectCount())
            .arg(review.getScorecard(seat).getOverall().getTotalCount());
    };
    const auto getRevisionText = [&review](int seat) {
        return review.getWeakestTopic(seat).isEmpty() ? tr("nothing") : review.getWeakestTopic(seat);
    };
    addStatRow(tr("answers right"), getAccuracyText(0), getAccuracyText(1));
    addStatRow(tr("best streak"), QString::number(review.getBestStreak(0)), QString::number(review.getBestStreak(1)));
    addStatRow(tr("to revise"), getRevisionText(0), getRevisionText(1));

    auto *middle = new VBox(12, {nullptr, verdict, history});
    auto *row = new HBox(20, {{createPlayerPanel(view, 0), 6}, {middle, 11}, {createPlayerPanel(view, 1), 6}});
    auto *pane = new ScrollPane;
    pane->column()->addLayout(row);

    auto *column = new VBox(22, {pane, m_buttons});
    column->setPadding({32, 24, 32, 22});
    setLayout(column);
    setFirstFocus(title);
    guardMainButton();
}

void ScoreScreen::preloadArt(QSize window, qreal pixelRatio)
{
    Art::prepare("scenes/victory", window, pixelRatio, true);
}

QString ScoreScreen::getHeadline(const MatchView &view)
{
    const Outcome &outcome = *view.getOutcome();
    if (const std::optional<int> winner = outcome.getWinner()) {
        const bool byTieRule = outcome.getWeight() == Outcome::Weight::AsDraw;
        return (byTieRule ? tr("%1 takes the tie-break") : tr("%1 wins!")).arg(view.getCombatants()[*winner].getName());
    }
    if (outcome.getResult(0) == Result::Win)
        return tr("You both win!");
    return outcome.getResult(0) == Result::Draw && outcome.getResult(1) == Result::Draw ? tr("A draw!")
                                                                                        : tr("Not this time…");
}

QWidget *ScoreScreen::createPlayerPanel(const MatchView &view, int seat)
{
    const Combatant &player = view.getCombatants()[seat];
    const Result result = view.getOutcome()->getResult(seat);
    const Pose pose = result == Result::Win ? Pose::Victory : result == Result::Loss ? Pose::Defeat : Pose::Idle;
    auto *figure = ArtView::figure(player.getArtId(), pose, 315, seat == 1)->flexible();

    auto *name = new OneLineLabel(player.getName(), 26, QFont::ExtraBold, Theme::seatTone(seat));
    auto *heading = new HBox(8, {nullptr, name, nullptr});
    if (result == Result::Win)
        heading->insertWidget(1, ArtView::symbol("trophy", 34));
    auto *bar = new LifeBar(false, 34);
    bar->present(player);
    auto *panel = new Surface(Tone::Shade, 18, 8, {heading, bar});
    if (result == Result::Win)
        panel->setOutline(Tone::Gold);
    m_playerLayouts.at(seat) = panel->column();
    if (const std::optional<int> coins = player.getCoins()) {
        auto *coinsLabel = new Label(tr("%n coins", nullptr, *coins), 18, QFont::Bold);
        panel->column()->addLayout(new HBox(8, {nullptr, ArtView::symbol("coin", 26), coinsLabel, nullptr}));
    }

    figure->setMaximumHeight(Theme::px(280));
    return evenShare(grouped(new VBox(0, {nullptr, {figure, 100}, panel})));
}

void ScoreScreen::addStatRow(const QString &caption, const QString &left, const QString &getAccuracyText)
{
    const int row = m_statsGrid->count() / 3;
    for (int seat = 0; seat < SeatCount; ++seat) {
        auto *value = new Label(seat == 0 ? left : getAccuracyText, 21, QFont::ExtraBold, Theme::seatTone(seat));
        value->setShrinks(!value->text().contains(' '));
        m_statsGrid->addWidget(value->centred(), row, 2 * seat);
        m_statsGrid->setColumnStretch(2 * seat, 1);
        if (seat == 0)
            m_statsGrid->addWidget((new Label(caption, 15, QFont::DemiBold, Tone::Muted))->centred(), row, 1);
    }
}

void ScoreScreen::showSeries(std::array<int, SeatCount> wins)
{
    m_series->setTextOrHide(QString("%1 × %2").arg(wins[0]).arg(wins[1]));
    m_seriesCaption->setTextOrHide(tr("Matches won between the two so far"));
}

void ScoreScreen::showRatingChange(std::array<int, SeatCount> change)
{
    const auto signedText = [](int points) { return (points < 0 ? "−" : "+") + QString::number(std::abs(points)); };
    addStatRow(tr("ranking points"), signedText(change[0]), signedText(change[1]));
}

void ScoreScreen::addRemark(const QString &remark)
{
    m_reason->setText(m_reason->text() + ' ' + remark);
}

void ScoreScreen::addButton(const QString &label, Button::Look look, const std::function<void()> &action)
{
    auto *button = new Button(label, look, 20);
    connect(button, &Button::clicked, this, action);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    if (look == Button::Look::Main)
        setMainButton(button);
}

} // namespace duelo
