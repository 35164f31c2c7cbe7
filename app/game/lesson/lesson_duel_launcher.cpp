#include "app/game/lesson/lesson_duel_launcher.h"

#include "app/game/match/match_presenter.h"
#include "core/match/computer_opponent.h"
#include "core/model/player/names.h"
#include "core/modes/mode_list.h"
#include "ui/line_up/pick_screen.h"
#include "ui/match/match_screen.h"
#include "ui/stages/stage.h"
#include "ui/start/help_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

Contestants LessonDuelLauncher::createContestants(const Sessions &sessions)
{
    const auto getNickname = [&](int seat) { return sessions[seat]->getLog().getStudent().getNickname(); };
    Contestant second = sessions.size() == SeatCount ? Contestant(Contestant::Kind::Guest, {}, getNickname(1))
                                                     : Contestant(Contestant::Kind::Computer, {}, tr("Computer"), {},
                                                                  ComputerOpponent::Accuracies.at(1));
    if (second.getNickname().compare(getNickname(0), Qt::CaseInsensitive) == 0)
        second = second.copyWithNickname(second.getNickname().left(Nickname::MaxLength - 2) + " 2");
    return {Contestant(Contestant::Kind::Guest, {}, getNickname(0)), second};
}

void LessonDuelLauncher::arrangeDuel(const Sessions &sessions, const MatchTerms &terms)
{
    const Questions questions = sessions.first()->getHandout().getKeyedQuestions();
    const Mode mode = getMode(terms.getModeId());
    auto *picker = new TermsPicker(getAllModes(), TopicFilter(QuestionBank(), {}),
                                   [count = questions.size()](const MatchTerms &) { return count; });
    picker->leaveOutConfirming();
    picker->fix(terms);
    picker->fixClock();
    auto *screen = new PickScreen(createContestants(sessions), picker);
    connect(screen, &PickScreen::helpRequested, this, [this, mode] { m_navigator.push(new HelpScreen({mode})); });
    connect(screen, &PickScreen::started, this, [=, this](const Contestants &contestants) {
        try {
            const QSet<QUuid> seenIds = sessions.first()->getAnsweredIds() & sessions.last()->getAnsweredIds();
            runDuel(sessions, Match(mode, terms.dealSetup(mode, contestants, questions, m_random, seenIds)));
        } catch (const Failure &failure) {
            Dialog::tell(screen, tr("The match cannot start"), failure.getMessage());
        }
    });
    m_navigator.push(screen);
}

void LessonDuelLauncher::runDuel(const Sessions &sessions, Match match)
{
    // A student who is never asked is still recorded as present.
    for (const SessionRecorder::Session &session : sessions)
        m_recorder.saveSession(session);
    m_soundPlayer.play(SoundPlayer::Music::Match);
    const Mode mode = getMode(match.getSetup().getModeId());
    MatchScreen *screen = MatchScreen::create(mode, match.getSetup(), [] { return false; });
    screen->setLeaveWarning(tr("Leaving ends this duel. The answers already given count for the lesson."));
    m_navigator.reset(screen);
    auto *presenter = new MatchPresenter(std::move(match), *screen, m_clock);
    const auto loggedCount = std::make_shared<qsizetype>(0);
    connect(presenter, &MatchPresenter::played, this, [=, this](const Events &events) {
        const QList<Attempt> attempts = presenter->getMatch().getAttempts();
        for (const Attempt &attempt : attempts.mid(std::exchange(*loggedCount, attempts.size()))) {
            if (const SessionRecorder::Session session = sessions.value(attempt.getSeat())) {
                session->addDuelAttempt(attempt, m_recorder.getCurrentTime());
                m_recorder.saveSession(session);
            }
        }
        m_soundPlayer.playEvents(events);
    });
    connect(presenter, &MatchPresenter::finished, this, [=, this] {
        emit finished(sessions, presenter->getMatch().createView().getOutcome().value().getReasonText());
    });
    connect(screen, &MatchScreen::leaveRequested, this, [this, sessions] { emit finished(sessions, {}); });
    connect(screen, &MatchScreen::helpRequested, this, [this, mode] { m_navigator.push(new HelpScreen({mode})); });
    connect(&screen->getStage(), &Stage::soundRequested, &m_soundPlayer, &SoundPlayer::playEffect);
    screen->showGoal([presenter] { presenter->begin(); });
}

} // namespace duelo
