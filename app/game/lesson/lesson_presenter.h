#pragma once

#include "app/game/lesson/lesson_duel_launcher.h"

namespace duelo {

/** Presents a lesson to students. While one is open, it replaces the start screen. It registers no player. */
class LessonPresenter : public QObject {
    Q_OBJECT

public:
    /** Starts with no lesson. The references must outlive it. */
    LessonPresenter(Navigator &navigator, SessionRecorder &recorder, LessonDuelLauncher &duels,
                    SoundPlayer &soundPlayer);

    /** Asks for a lesson's file, and opens it. */
    void chooseFile();

    /** Opens the lesson or the correction at `path`, replacing the open one, or shows an error dialog. */
    void open(const QString &path);

    /** Whether one is open. */
    bool isOpen() const { return m_handout.has_value(); }

    /** Replaces the navigation stack with the first screen of the open lesson. */
    void showHome();

private:
    using Session = SessionRecorder::Session;

    void handleIdentified(const Session &session);
    void chooseOpponent(const Session &session, const MatchTerms &terms);
    void showQuestions(const Session &session);
    void showSummary(const QList<Session> &sessions, const QString &headline);
    void showReview(const Session &session);

    Navigator &m_navigator;
    SessionRecorder &m_recorder;
    LessonDuelLauncher &m_duels;
    SoundPlayer &m_soundPlayer;
    std::optional<Handout> m_handout;
};

} // namespace duelo
