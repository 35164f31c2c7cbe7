#include "ui/history/review_screen.h"

#include "core/classroom/results/question_flag.h"
#include "core/content/blocks.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/row_table.h"
#include "ui/question/answer_card.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/scroll_pane.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"
#include <QLineEdit>
#include <QScrollBar>

namespace duelo {

ReviewScreen::ReviewScreen(MatchReview review) : Page({}, "book"), m_review(std::move(review))
{
    const bool isMatch = m_review.getSeatCount() == SeatCount;
    setTitle(isMatch ? tr("Review: %1 × %2").arg(nickname(0), nickname(1)) : tr("Review of the practice"));
    if (m_review.getAttempts().isEmpty()) {
        body()->addWidget(emptyState("coruja", tr("Nothing to review"), tr("No question was answered in this match.")));
        return;
    }
    QStringList names = {tr("All"), tr("Mistakes")};
    if (isMatch)
        names << tr("By topic");
    if (isMatch && !m_review.getLifeHistory(0).isEmpty())
        names << tr("Life");
    auto *tabs = new ChoiceRow(tr("What to review"), names);
    header()->addWidget(tabs);
    connect(tabs, &ChoiceRow::chosen, this, &ReviewScreen::showTab);
    m_flag = addButton(tr("Contest"), Button::Look::Plain, [this] { askWhy(); }, "flag");
    showTab(0);
}

void ReviewScreen::askWhy()
{
    const Attempt attempt = m_review.getAttempts().at(m_shownAttempt);
    const int seat =
        m_review.getContestant(attempt.getSeat()).isComputer() ? getOtherSeat(attempt.getSeat()) : attempt.getSeat();
    auto *dialog =
        new Dialog(this, "flag", tr("Contest this question"),
                   tr("Does its key seem wrong, or its wording unclear? The teacher will see what you write."));
    auto *note = new QLineEdit;
    note->setAccessibleName(tr("Reason"));
    note->setPlaceholderText(tr("Reason (optional)"));
    note->setMaxLength(QuestionFlag::MaxNoteLength);
    dialog->body()->addWidget(note);
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->addButton(tr("Send"), Button::Look::Main, [this, seat, attempt, note] {
        emit flagged(m_review.getContestant(seat).getPlayerId(), attempt.getQuestion(), note->text());
    });
    dialog->setFirstFocus(note);
    dialog->open();
}

void ReviewScreen::showTab(int tab)
{
    clearLayout(body());
    m_flag->hide();
    if (tab == 3)
        showLives();
    else if (tab == 2)
        showTopics();
    else
        showQuestions(tab == 1);
    QStringList scores;
    for (int seat = 0; seat < m_review.getSeatCount(); ++seat) {
        const Tally answers = m_review.getScorecard(seat).getOverall();
        scores.append(tr("%1: %2 of %3 right")
                          .arg(nickname(seat), QString::number(answers.getCorrectCount()),
                               QString::number(answers.getTotalCount())));
    }
    const QString ending = m_review.getOutcome() ? m_review.getOutcome()->getReasonText() + '\n' : QString();
    setStatus(ending + scores.join("  ·  "));
}

void ReviewScreen::showQuestions(bool missedOnly)
{
    QList<int> places;
    for (int place = 0; place < m_review.getAttempts().size(); ++place) {
        if (!missedOnly || !m_review.getAttempts()[place].isRight())
            places.append(place);
    }
    if (places.isEmpty()) {
        body()->addWidget(
            emptyState("coruja", tr("Not one mistake!"), tr("Every answer in this match was right."), Pose::Victory));
        return;
    }
    auto *list = new RowTable(tr("Questions of the match"), true);
    list->addNarrowColumn("#", "000");
    list->addColumn(tr("Question"), 1);
    auto *detail = new ScrollPane;
    connect(list, &RowTable::moved, detail, [this, places, detail](int row) {
        m_shownAttempt = places.value(row);
        const Attempt &attempt = m_review.getAttempts()[m_shownAttempt];
        const QString who = nickname(attempt.getSeat());
        clearLayout(detail->column());
        detail->column()->addWidget(new AnswerCard(
            attempt.getQuestion(), attempt.isRight() ? tr("%1 got it right").arg(who) : tr("Right answer"),
            (attempt.isDared() ? tr("%1 was sure, and was wrong") : tr("%1 answered")).arg(who),
            attempt.isRight() ? std::nullopt : std::optional(attempt.getResponse())));
        const Pose pose = attempt.isRight() ? Pose::Victory : Pose::Hurt;
        auto *figure =
            ArtView::figure(m_review.getContestant(attempt.getSeat()).getCharacterId(), pose, 210)->flexible();
        detail->column()->addWidget(figure, 1);
        detail->verticalScrollBar()->setValue(0);
    });
    list->setItems(places, [this](int place) {
        const Attempt &attempt = m_review.getAttempts()[place];
        const QString who = nickname(attempt.getSeat());
        const Cell question(formatSummaryText(attempt.getQuestion().getStatement()),
                            attempt.isDared() && !attempt.isRight() ? tr("%1 was sure, and was wrong").arg(who) : who);
        return QList{Cell::number(place + 1),
                     attempt.isRight() ? question.marked("right", tr("Right")) : question.marked("wrong", tr("Wrong"))};
    });
    body()->addLayout(new HBox(16, {{list, 4}, {detail, 6}}), 1);
    m_flag->show();
    setFirstFocus(list);
}

void ReviewScreen::showTopics()
{
    const std::array tones = {Theme::seatTone(0), Theme::seatTone(1)};
    const std::array cards = {m_review.getScorecard(0), m_review.getScorecard(1)};
    auto *players = new HBox(16);
    auto *table = new RowTable(tr("Accuracy by topic"));
    table->addColumn(tr("Topic"), 1);
    table->setForReading();
    for (int seat = 0; seat < SeatCount; ++seat) {
        auto *name = new OneLineLabel(nickname(seat), 24, QFont::ExtraBold, tones.at(seat));
        auto *line = new HBox(12, {ArtView::figure(m_review.getContestant(seat).getCharacterId(), Pose::Idle, 91)});
        line->addWidget(name, 1);
        line->addWidget(new Label(cards.at(seat).getOverall().formatPercent(), 36, QFont::ExtraBold));
        auto *plate = new Surface(Tone::Panel, 18, line);
        plate->column()->setPadding({8, 4, 24, 6});
        players->addWidget(plate, 1);
        table->addColumn(nickname(seat), 1);
    }
    table->setItems(m_review.getTopics(), [cards, tones](const QString &topic) {
        return QList{Cell(topic), Cell::share(cards[0].getTally(topic)).toned(tones[0]),
                     Cell::share(cards[1].getTally(topic)).toned(tones[1])};
    });
    body()->addLayout(players);
    body()->addWidget(table, 1);
}

void ReviewScreen::showLives()
{
    const QList<int> all = m_review.getLifeHistory(0) + m_review.getLifeHistory(1);
    auto *chart = new LineChart(tr("How the match went"), *std::max_element(all.begin(), all.end()));
    for (int seat = 0; seat < SeatCount; ++seat)
        chart->addLine(nickname(seat), m_review.getLifeHistory(seat), Theme::seatTone(seat));
    chart->zoomIn();
    chart->setEnds(tr("start"), tr("end"));
    body()->addWidget(new Surface(Tone::Sunken, 24, chart), 1);
}

} // namespace duelo
