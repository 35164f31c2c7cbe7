#pragma once

#include "app/game/shared/countdown_timer.h"
#include "app/game/shared/navigator.h"
#include "core/network/room/room.h"
#include "core/storage/live/live_session.h"
#include "ui/sound/sound_player.h"

#include <QPointer>
#include <QUrl>

namespace duelo {

class LiveScreen;
class RoomScreen;
class SeatsScreen;

/** Presents one live class. It owns the session and the room. */
class LivePresenter : public QObject {
    Q_OBJECT

public:
    /** `listen` is the address that the room must use; its host is empty if the teacher may choose. */
    LivePresenter(Navigator &navigator, SoundPlayer &soundPlayer, std::unique_ptr<LiveSession> session, QUrl listen,
                  MonotonicClock clock);

    /** Shows the current phase, and opens the room if `opensRoom` is true or the room was open before. */
    void start(bool opensRoom);

    /** Whether the last attempt to store the session failed. */
    bool hasUnsaved() const { return m_isSaveFailing; }

signals:
    /** Its screens are closed, and it may be deleted. */
    void left();

private:
    void play(const LiveAction &action);
    void present();
    void showStep();
    void replaceScreen(Screen *screen);
    RoomScreen *createRoomScreen(bool opensTheClass);
    LiveScreen *createLiveScreen();
    void showSeats();
    void openRoom(const QString &host);
    void showAddress();
    void printCards();
    void showSaveError(const QString &message);
    void leave();

    Navigator &m_navigator;
    SoundPlayer &m_soundPlayer;
    std::unique_ptr<LiveSession> m_session;
    Room m_room{*m_session};
    QUrl m_listen;
    MonotonicClock m_clock;
    QList<RoomAddress> m_networks;
    QPointer<Screen> m_screen;
    QPointer<LiveScreen> m_liveScreen;
    QPointer<RoomScreen> m_roomScreen;
    QPointer<SeatsScreen> m_seatsScreen;
    QTimer m_repaintTimer;
    CountdownTimer *m_countdown = nullptr;           // Owned by m_liveScreen.
    std::pair<int, LiveLesson::Phase> m_timedStep{}; // The question number and phase that m_countdown belongs to.
    bool m_isSaveFailing = false;
};

} // namespace duelo
