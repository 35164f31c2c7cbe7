#include "app/game/match/match_presenter.h"

#include "app/game/match/seat_controller.h"
#include "ui/match/match_screen.h"
#include "ui/stages/stage.h"

#include <QCoreApplication>

namespace duelo {
namespace {

QString describeEvents(const Events &events)
{
    QStringList sentences;
    for (const Event &event : events) {
        // The result pane says who was right.
        if (!event.getText().isEmpty() && event.getKind() != Event::Kind::Right &&
            event.getKind() != Event::Kind::Wrong)
            sentences.append(event.getText());
    }
    return sentences.join(' ');
}

} // namespace

MatchPresenter::MatchPresenter(Match match, MatchScreen &screen, const MonotonicClock &clock)
    : QObject(&screen), m_match(std::move(match)), m_screen(screen),
      m_countdown(clock, [this] { return !m_screen.isTurnVisible() || !m_match.isAwaitingAnswer(); }, this)
{
    for (int seat = 0; seat < SeatCount; ++seat) {
        m_seats.append(SeatController::create(m_match, seat, screen));
        connect(m_seats.last(), &SeatController::acted, this, &MatchPresenter::play);
    }
    connect(&screen, &MatchScreen::continued, this, &MatchPresenter::continueMatch);
    connect(&m_countdown, &CountdownTimer::secondsChanged, this, [this](int secondsLeft) {
        m_screen.showSecondsLeft(secondsLeft);
        if (secondsLeft == 0)
            play({actions::TimeUp, 0});
    });
    screen.updateStatus(m_match.createView());
}

void MatchPresenter::begin()
{
    const Events opening = m_match.getActions().isEmpty() ? m_match.getOpeningEvents() : Events();
    emit played(opening);
    m_screen.getStage().setCaption(describeEvents(opening));
    showTurn();
    m_screen.getStage().animateEvents(opening);
}

void MatchPresenter::play(const Action &action)
{
    // Input may arrive after the turn has ended.
    if (!m_match.isLegal(action))
        return;
    const qsizetype previousAnswerCount = m_match.getAttempts().size();
    const Events events = m_match.playAction(action);
    if (m_match.isOver()) {
        // The score, which may follow at once, is read from the records.
        emit played(events);
        show(events, previousAnswerCount);
        return;
    }
    if (action.hasType(actions::Dare))
        m_seats[action.getSeat()]->prompt();
    else
        show(events, previousAnswerCount);
    // Paints before the save, so that a slow disk does not delay the feedback. No input is processed in between.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QCoreApplication::sendPostedEvents(m_screen.window(), QEvent::UpdateRequest);
    emit played(events);
}

void MatchPresenter::show(const Events &events, qsizetype previousAnswerCount)
{

    Stage &stage = m_screen.getStage();
    const QList<Attempt> answers = m_match.getAttempts().mid(previousAnswerCount);
    const bool hasAnswers = !answers.isEmpty();
    stage.setCaption(hasAnswers || m_match.isOver() ? QString() : describeEvents(events));
    if (hasAnswers) {
        m_showsResult = true;
        m_countdown.stop();
        m_screen.showResult(m_match.createView(), answers, describeEvents(events));
    } else if (m_showsResult) {
        m_screen.updateStatus(m_match.createView());
    } else if (m_match.isOver()) {
        showEnding(events);
    } else {
        showTurn();
    }
    stage.animateEvents(events);
    if (!m_showsResult && !m_match.isOver())
        stage.schedulePoseReset();
}

void MatchPresenter::showTurn()
{
    m_screen.showTurn(m_match.createView());
    if (!m_countdown.isActive() && m_match.isLegal({actions::TimeUp, 0}))
        m_countdown.restart(m_match.getSetup().getTimeLimit());
    for (SeatController *seat : std::as_const(m_seats))
        seat->prompt();
    if (m_match.getAttempts().isEmpty() && m_match.getOpenQuestion())
        m_screen.preloadQuestion(*m_match.getOpenQuestion());
    if (const std::optional<Question> nextQuestion = m_match.peekNextQuestion())
        m_screen.preloadQuestion(*nextQuestion);
}

void MatchPresenter::showEnding(const Events &events)
{
    const QString description = describeEvents(events);
    for (const Event &event : events) {
        if (event.getKind() == Event::Kind::Damage)
            m_closingText = description;
    }
    if (description.isEmpty() || Theme::looks().reducedMotion()) {
        continueMatch();
        return;
    }
    m_screen.showEnding(m_match.createView(), description);
    QTimer::singleShot(1200, this, [this] {
        if (m_screen.isEnabled())
            continueMatch();
    });
}

void MatchPresenter::continueMatch()
{
    if (m_screen.isHidden())
        return;
    if (m_match.isOver()) {
        emit finished(m_closingText);
    } else if (m_showsResult) {
        m_showsResult = false;
        m_screen.getStage().setCaption({});
        showTurn();
    }
}

} // namespace duelo
