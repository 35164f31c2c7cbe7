#include "ui/live/live_end_screen.h"

#include "core/content/blocks.h"
#include "ui/question/answer_card.h"
#include "ui/stages/life_bar.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

namespace duelo {
namespace {

Surface *createTitledCard(const QString &title)
{
    return new Surface(Tone::Sunken, 16, (new Label(title, 23, QFont::ExtraBold, Tone::Gold))->centred());
}

/** The first line of the statement, truncated at a word to 100 characters. */
QString getStatementPreview(const Question &question)
{
    constexpr int MaxLength = 100;
    const QString text = formatSpokenText(question.getStatement()).section('\n', 0, 0, QString::SectionSkipEmpty);
    return text.size() > MaxLength ? text.left(text.lastIndexOf(' ', MaxLength)).left(MaxLength) + QChar(0x2026) : text;
}

} // namespace

LiveEndScreen::LiveEndScreen(const LiveLesson &lesson) : Page({}, "trophy")
{
    const LiveSummary summary(lesson);
    auto *row = new HBox(14, {{createWinnerPanel(summary, lesson.getSides()), 1},
                              {createTopSeatsPanel(summary, lesson.getAudience()), 1},
                              {createHardestQuestionsPanel(summary), 1}});
    body()->addLayout(row, 1);
    addButton(tr("Report of the class"), Button::Look::Plain, [this] { emit reportRequested(); }, "chart");
    // No button has the initial focus, so an extra clicker press does not leave this screen.
    setFirstFocus(this);
    const auto isClassMember = [](const Participant &participant) { return !participant.getPlayerId().isNull(); };
    if (std::ranges::any_of(lesson.getAudience().getSeats(), isClassMember))
        setStatus(tr("The first votes of the class's students are in the report and the marks."));
}

QWidget *LiveEndScreen::createWinnerPanel(const LiveSummary &summary, const Combatants &sides)
{
    auto *scene = new SceneView("scenes/landscape");
    if (const std::optional<int> winner = summary.getWinner()) {
        setTitle(tr("The side of %1 wins!").arg(sides[*winner].getName()));
        scene->setFigure(Art::figure(sides[*winner].getArtId(), Pose::Victory));
    } else {
        setTitle(tr("A draw!"));
        scene->setFigure(Art::figure(sides[0].getArtId(), Pose::Victory),
                         Art::figure(sides[1].getArtId(), Pose::Victory));
    }
    auto *column = new VBox(6, {{scene, 1}});
    for (int side = 0; side < SeatCount; ++side) {
        auto *bar = new LifeBar;
        bar->present(sides[side]);
        column->addWidget(new Label(sides[side].getName(), 20, QFont::ExtraBold, Theme::seatTone(side)));
        column->addWidget(bar);
    }
    return evenShare(grouped(column));
}

QWidget *LiveEndScreen::createTopSeatsPanel(const LiveSummary &summary, const Audience &audience)
{
    Surface *card = createTitledCard(tr("Most right answers"));
    for (const int seat : summary.getTopSeats()) {
        const Participant &participant = audience.getSeats()[seat];
        const Tally score = summary.getScore(seat);
        auto *name =
            new OneLineLabel(participant.getName(), 28, QFont::ExtraBold, Theme::seatTone(participant.getSide()));
        auto *row = new HBox(
            12, {ArtView::symbol(score == summary.getScore(summary.getTopSeats().first()) ? "crown" : "star", 44)});
        row->addWidget(name, 1);
        row->addWidget(
            new Label(QString("%1/%2").arg(score.getCorrectCount()).arg(score.getTotalCount()), 26, QFont::Bold));
        card->column()->addWidget(new Surface(Tone::Panel, 10, row));
    }
    QString note;
    if (summary.getTopSeats().isEmpty())
        note = tr("Nobody stood out this time.");
    if (summary.getTiedCount() > 0)
        note = tr("and %n more with as many", nullptr, summary.getTiedCount());
    card->column()->addWidget((new Label(note, 20, QFont::DemiBold, Tone::Muted))->centred());
    card->column()->addStretch();
    return evenShare(card);
}

QWidget *LiveEndScreen::createHardestQuestionsPanel(const LiveSummary &summary)
{
    Surface *card = createTitledCard(tr("To teach again"));
    for (const LiveRound &round : summary.getHardestRounds()) {
        auto *tile = new Button(getStatementPreview(round.getQuestion()), Button::Look::Tile, 20);
        const QString accuracyText =
            tr("%1 right at the first vote")
                .arg(round.getBallots().first().computeTally(round.getQuestion()).formatPercent());
        tile->setHint((round.getQuestion().getTopic() + '\n' + accuracyText).trimmed());
        connect(tile, &Button::clicked, this, [this, round] { showQuestion(round); });
        card->column()->addWidget(tile);
    }
    if (summary.getHardestRounds().isEmpty())
        card->column()->addWidget(
            (new Label(tr("No question was missed."), 20, QFont::DemiBold, Tone::Muted))->centred());
    card->column()->addStretch();
    return evenShare(card);
}

void LiveEndScreen::showQuestion(const LiveRound &round)
{
    auto *dialog = new Dialog(this, {}, tr("To teach again"));
    dialog->openToRead(1100, new AnswerCard(round.getQuestion(), tr("Right answer"), tr("Most chosen mistake"),
                                            round.getBallots().first().findMostCommonMistake(round.getQuestion())));
}

} // namespace duelo
