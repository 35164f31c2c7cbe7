#pragma once

#include "app/game/backup/backup_presenter.h"
#include "app/game/history/history_presenter.h"
#include "app/game/launch_options.h"
#include "app/game/lesson/lesson_presenter.h"
#include "app/game/live/live_launcher.h"
#include "app/game/marks/marks_presenter.h"
#include "app/game/match/line_up_presenter.h"
#include "app/game/players/players_presenter.h"
#include "app/game/practice/practice_presenter.h"
#include "app/game/score/score_presenter.h"
#include "app/game/teacher/teacher_presenter.h"
#include "app/game/tournament/tournament_presenter.h"
#include "core/storage/store.h"

namespace duelo {

/** The composition root: it owns the presenters, passes each its dependencies, and shows the start screen. */
class Game : public QObject {
    Q_OBJECT

public:
    /** Applies the settings and builds the start screen. Sound, records and most images load after the first frame. */
    explicit Game(const LaunchOptions &options, MonotonicClock clock = readSteadyClock);

    /** Destroys the screens before the presenters that they are connected to. */
    ~Game() override { m_window.reset(); }

    /** Opens the window. */
    void show() { m_window->show(); }

    /** The main window. */
    MainWindow &getWindow() { return *m_window; }

signals:
    /** A backup is being restored: destroy this game and create another. */
    void restartRequested();

private:
    std::unique_ptr<MainWindow> prepareWindow(const LaunchOptions &options);
    void finishStarting();
    void showHome();
    void showStart();
    void open(const QStringList &paths);
    QString takeBankArgument();
    bool flushPendingWrites();
    bool mayClose();

    QString m_restoreMessage; // First, since a restore replaces the files that the other members open.
    SettingsFile m_settings;
    PlayChoices m_choices{m_settings};
    QString m_dataDirectory;
    Store m_store{m_dataDirectory, Store::Mode::Interactive};
    StoreErrorReporter m_errors;
    SoundPlayer m_soundPlayer;
    Random m_random;
    MonotonicClock m_clock;
    std::unique_ptr<MainWindow> m_window;
    Navigator m_navigator{*m_window};

    PinGuard m_pinGuard{m_navigator, m_dataDirectory};
    ClassChoice m_classes{m_settings, m_store.getClasses(), m_errors};
    QString m_argument;
    BankPresenter m_banks{m_navigator, m_pinGuard, m_settings, takeBankArgument()};
    BackupPresenter m_backups{m_navigator, m_pinGuard, m_banks, m_settings, m_store.getWriteQueue(), m_dataDirectory};

    // Each presenter depends only on those declared before it.
    MatchLauncher m_launcher{m_navigator,
                             m_banks,
                             m_store.getMatches(),
                             m_store.getHistory(),
                             m_store.getLearning(),
                             m_errors,
                             m_choices,
                             m_soundPlayer,
                             m_random,
                             m_clock};
    LineUpPresenter m_lineUp{
        m_navigator, m_banks,   m_store.getPlayers(), m_store.getHistory(), m_store.getClasses(), m_errors, m_classes,
        m_choices,   m_launcher};
    HistoryPresenter m_history{m_navigator, m_pinGuard, m_store.getMatches(), m_store.getHistory(), m_store.getFlags(),
                               m_errors,    m_launcher};
    PracticePresenter m_practice{m_navigator,   m_banks,   m_store.getLearning(),
                                 m_errors,      m_classes, m_choices,
                                 m_soundPlayer, m_random,  m_history};
    TournamentPresenter m_tournaments{m_navigator, m_pinGuard, m_banks,       m_store.getTournaments(),
                                      m_errors,    m_classes,  m_soundPlayer, m_random,
                                      m_lineUp,    m_launcher, m_history};
    ScorePresenter m_scores{m_navigator,
                            m_store.getHistory(),
                            m_store.getRanking(),
                            m_store.getLearning(),
                            m_store.getWriteQueue(),
                            m_errors,
                            m_soundPlayer,
                            m_launcher,
                            m_lineUp,
                            m_history,
                            m_tournaments};
    PlayersPresenter m_players{
        m_navigator, m_store.getPlayers(), m_store.getRanking(), m_store.getClasses(), m_errors, m_classes, m_practice,
        m_history};
    SessionRecorder m_sessions{m_store.getAnswerLogs(), m_errors};
    LessonDuelLauncher m_lessonDuels{m_navigator, m_sessions, m_soundPlayer, m_random, m_clock};
    LessonPresenter m_lessons{m_navigator, m_sessions, m_lessonDuels, m_soundPlayer};
    LiveLauncher m_live;
    ClassesPresenter m_schoolClasses{m_navigator, m_store.getClasses(), m_errors, m_players};
    HandoutPresenter m_handouts{m_navigator, m_banks, m_store.getLessons(), m_errors, m_classes};
    SourcesPresenter m_sources{
        m_navigator, m_banks,        m_store.getResults(), m_store.getSources(), m_store.getAnswerKeys(),
        m_errors,    m_dataDirectory};
    ReportPresenter m_reports{m_navigator, m_store.getResults(), m_errors, m_classes};
    PaperTestPresenter m_paperTests{m_navigator,        m_banks,  m_store.getLessons(),
                                    m_store.getMarks(), m_errors, m_classes};
    MarksPresenter m_marks{m_navigator, m_store.getMarks(), m_store.getPlayers(), m_store.getResults(),
                           m_errors,    m_classes,          m_paperTests,         m_live};
    TeacherPresenter m_teacher{m_navigator, m_pinGuard,      m_banks,    m_store.getFlags(), m_errors,
                               m_classes,   m_schoolClasses, m_handouts, m_sources,          m_reports,
                               m_live,      m_paperTests,    m_marks,    m_backups};
};

} // namespace duelo
