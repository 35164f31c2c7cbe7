#include "app/game/live/live_presenter.h"

#include "app/game/shared/file_prompt.h"
#include "core/files/output_files.h"
#include "core/render/pdf/answer_cards.h"
#include "ui/live/live_end_screen.h"
#include "ui/live/live_report_screen.h"
#include "ui/live/live_screen.h"
#include "ui/live/room_screen.h"
#include "ui/live/seats_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

LivePresenter::LivePresenter(Navigator &navigator, SoundPlayer &soundPlayer, std::unique_ptr<LiveSession> session,
                             QUrl listen, MonotonicClock clock)
    : m_navigator(navigator), m_soundPlayer(soundPlayer), m_session(std::move(session)), m_listen(std::move(listen)),
      m_clock(std::move(clock))
{
    // Hundreds of votes may come in a second, and the count need not be painted for each.
    m_repaintTimer.setSingleShot(true);
    m_repaintTimer.setInterval(100);
    m_repaintTimer.callOnTimeout(this, &LivePresenter::present);
    const auto repaintSoon = [this] {
        if (!m_repaintTimer.isActive())
            m_repaintTimer.start();
    };
    connect(m_session.get(), &LiveSession::played, this, repaintSoon);
    connect(&m_room, &Room::connectionsChanged, this, repaintSoon);
    connect(m_session.get(), &LiveSession::stored, this, [this] { m_isSaveFailing = false; });
    connect(m_session.get(), &LiveSession::storeFailed, this, &LivePresenter::showSaveError);
}

void LivePresenter::start(bool opensRoom)
{
    m_networks = m_listen.host().isEmpty() ? Room::listAddresses() : QList<RoomAddress>{{m_listen.host(), {}}};
    showStep();
    // After a restart, browsers reconnect to the previous address.
    const QString previousHost = m_session->getCredentials().getHost();
    const bool isHostAvailable = std::any_of(m_networks.begin(), m_networks.end(), [&](const RoomAddress &network) {
        return network.getHost() == previousHost;
    });
    if (opensRoom || !previousHost.isEmpty())
        openRoom(isHostAvailable ? previousHost : m_networks.first().getHost());
}

void LivePresenter::play(const LiveAction &action)
{
    const bool wasGathering = m_session->getLesson().getPhase() == LiveLesson::Phase::Gathering;
    try {
        m_session->play(action);
    } catch (const InvalidValue &failure) {
        Dialog::tell(m_navigator.getCurrentScreen(), tr("That cannot be done"), failure.getMessage());
        return;
    }
    const LiveLesson::Phase phase = m_session->getLesson().getPhase();
    if (phase == LiveLesson::Phase::Ended || (wasGathering && phase != LiveLesson::Phase::Gathering))
        showStep();
    else
        present();
}

void LivePresenter::present()
{
    const LiveView view = m_session->getView();
    if (m_liveScreen && view.getQuestion()) {
        m_liveScreen->setView(view);
        if (const std::pair step(view.getQuestionNumber(), view.getPhase()); std::exchange(m_timedStep, step) != step)
            m_countdown->restart(view.getTimeLimit());
    }
    if (m_roomScreen)
        m_roomScreen->setView(view);
    if (m_seatsScreen)
        m_seatsScreen->setView(view);
}

void LivePresenter::showStep()
{
    const LiveLesson &lesson = m_session->getLesson();
    if (lesson.getPhase() == LiveLesson::Phase::Gathering) {
        replaceScreen(createRoomScreen(true));
    } else if (lesson.getPhase() == LiveLesson::Phase::Ended) {
        auto *screen = new LiveEndScreen(lesson);
        connect(screen, &LiveEndScreen::reportRequested, this, [this] {
            m_navigator.push(new LiveReportScreen(m_session->getLesson(), m_session->getRoster(),
                                                  std::bind_front(&LiveSession::play, m_session.get())));
        });
        replaceScreen(screen);
        m_soundPlayer.play(SoundPlayer::Music::None);
        m_soundPlayer.play(SoundPlayer::Cue::Victory);
    } else {
        replaceScreen(createLiveScreen());
        m_soundPlayer.play(SoundPlayer::Music::Match);
    }
    present();
    showAddress();
}

void LivePresenter::replaceScreen(Screen *screen)
{
    if (m_screen)
        m_navigator.pop();
    m_screen = screen;
    if (screen != m_liveScreen)
        connect(screen, &Screen::backRequested, this, &LivePresenter::leave);
    m_navigator.push(screen, false);
}

RoomScreen *LivePresenter::createRoomScreen(bool opensTheClass)
{
    m_roomScreen = new RoomScreen(opensTheClass);
    connect(m_roomScreen, &RoomScreen::actionRequested, this, &LivePresenter::play);
    connect(m_roomScreen, &RoomScreen::networkChosen, this,
            [this](int index) { openRoom(m_networks.at(index).getHost()); });
    connect(m_roomScreen, &RoomScreen::printRequested, this, &LivePresenter::printCards);
    connect(m_roomScreen, &RoomScreen::seatsRequested, this, &LivePresenter::showSeats);
    m_roomScreen->setView(m_session->getView());
    showAddress();
    return m_roomScreen;
}

LiveScreen *LivePresenter::createLiveScreen()
{
    m_liveScreen = new LiveScreen;
    connect(m_liveScreen, &LiveScreen::actionRequested, this, &LivePresenter::play);
    connect(m_liveScreen, &LiveScreen::roomRequested, this, [this] { m_navigator.push(createRoomScreen(false)); });
    connect(m_liveScreen, &LiveScreen::leaveRequested, this, &LivePresenter::leave);
    connect(m_liveScreen, &LiveScreen::soundRequested, &m_soundPlayer, &SoundPlayer::playEffect);
    m_countdown = new CountdownTimer(
        m_clock, [screen = m_liveScreen] { return !screen->isEnabled() || !screen->isVisible(); }, m_liveScreen);
    connect(m_countdown, &CountdownTimer::secondsChanged, this, [this](int secondsLeft) {
        m_liveScreen->showSecondsLeft(secondsLeft);
        if (secondsLeft == 0 && m_session->getView().isVoteClosedOnTimeout())
            play(LiveAction(LiveAction::Type::Next));
    });
    return m_liveScreen;
}

void LivePresenter::showSeats()
{
    const auto playNow = [this](const LiveAction &action) {
        m_session->play(action);
        present();
    };
    m_seatsScreen = new SeatsScreen(m_session->getLesson(), m_session->getRoster(), playNow,
                                    [this](int seat) { return m_room.isConnected(seat); });
    present();
    m_navigator.push(m_seatsScreen);
}

void LivePresenter::openRoom(const QString &host)
{
    try {
        m_room.open(host, m_listen.port(0));
    } catch (const Failure &failure) {
        Dialog::tell(m_navigator.getCurrentScreen(), tr("The room could not be opened"), failure.getMessage());
    }
    showAddress();
}

void LivePresenter::showAddress()
{
    const QString code = m_room.isOpen() ? m_session->getCredentials().getCode() : QString();
    if (m_liveScreen)
        m_liveScreen->setRoomCode(code);
    if (!m_roomScreen)
        return;
    QStringList names;
    int current = 0;
    for (const RoomAddress &network : std::as_const(m_networks)) {
        if (network.getHost() == m_session->getCredentials().getHost())
            current = static_cast<int>(names.size());
        names.append(network.getHost() + " (" + network.getInterfaceName() + ')');
    }
    m_roomScreen->setNetworks(m_room.isOpen() ? names : QStringList(), current);
    m_roomScreen->showAddress(m_room.getAddress(), code, m_room.getJoinLink());
}

/** Prints at least 5 cards per team, so that the set can be reused with other questions. */
void LivePresenter::printCards()
{
    qsizetype cardCount = 5;
    for (const Question &question : m_session->getLesson().getSetup().getQuestions())
        cardCount = std::max(cardCount, question.getAlternatives().size());
    QList<QColor> colours;
    for (int index = 0; index < cardCount; ++index)
        colours.append(Theme::color(Theme::badge(index)));
    const auto write =
        [colours, teamCount = static_cast<int>(m_session->getLesson().getAudience().getTeamSeats().size())](
            const QString &path) { OutputFiles::replaceFile(path, AnswerCards::renderPdf(teamCount, colours)); };
    FilePrompt(m_roomScreen, tr("Save the cards"))
        .saveFile(tr("cards"), "PDF", "pdf", write, tr("Print it, and cut each page in two."));
}

void LivePresenter::showSaveError(const QString &message)
{
    if (!m_isSaveFailing)
        Dialog::tell(m_navigator.getCurrentScreen(), tr("A problem with the records"),
                     message + ' ' + tr("The class goes on, and the game keeps trying to save it."));
    m_isSaveFailing = true;
}

void LivePresenter::leave()
{
    m_soundPlayer.play(SoundPlayer::Music::Opening);
    m_navigator.pop();
    emit left();
}

} // namespace duelo
