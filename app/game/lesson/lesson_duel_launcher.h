#pragma once

#include "app/game/lesson/session_recorder.h"
#include "app/game/shared/navigator.h"
#include "core/match/countdown.h"
#include "core/match/match.h"
#include "core/model/random.h"
#include "ui/sound/sound_player.h"

namespace duelo {

/**
 * Runs the duel of a lesson. Its answers go to the students' sessions; the match itself is not stored, so that nobody
 * on the machine can inspect it.
 */
class LessonDuelLauncher : public QObject {
    Q_OBJECT

public:
    /** One session per human seat, in seat order. */
    using Sessions = QList<SessionRecorder::Session>;

    /** The references must outlive it. */
    LessonDuelLauncher(Navigator &navigator, SessionRecorder &recorder, SoundPlayer &soundPlayer, Random &random,
                       MonotonicClock clock)
        : m_navigator(navigator), m_recorder(recorder), m_soundPlayer(soundPlayer), m_random(random),
          m_clock(std::move(clock))
    {
    }

    /** Shows the choice of characters, then the duel under `terms`. With one session, the computer is the opponent. */
    void arrangeDuel(const Sessions &sessions, const MatchTerms &terms);

signals:
    /** The duel of `sessions` ended with `outcomeText`, which is empty if it was left. */
    void finished(const duelo::LessonDuelLauncher::Sessions &sessions, const QString &outcomeText);

private:
    static Contestants createContestants(const Sessions &sessions);
    void runDuel(const Sessions &sessions, Match match);

    Navigator &m_navigator;
    SessionRecorder &m_recorder;
    SoundPlayer &m_soundPlayer;
    Random &m_random;
    MonotonicClock m_clock;
};

} // namespace duelo
