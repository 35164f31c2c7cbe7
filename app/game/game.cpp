#include "app/game/game.h"

#include "core/formats/lessons/lesson_file.h"
#include "core/modes/mode_list.h"
#include "ui/lesson/lesson_screen.h"
#include "ui/settings/settings_screen.h"
#include "ui/start/credits_screen.h"
#include "ui/start/help_screen.h"
#include "ui/start/start_screen.h"
#include "ui/window/dialog.h"
#include <QApplication>
#include <QImageReader>
#include <QRandomGenerator>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace duelo {

Game::Game(const LaunchOptions &options, MonotonicClock clock)
    : m_restoreMessage(BackupPresenter::applyPendingRestore(options.getDataDirectory())),
      m_settings(options.getDataDirectory()), m_dataDirectory(options.getDataDirectory()),
      m_random(options.getSeed().value_or(QRandomGenerator::system()->generate())), m_clock(std::move(clock)),
      m_window(prepareWindow(options)), m_argument(options.getFilePath()),
      m_live(m_navigator, m_banks, m_store.getLiveLessons(), m_store.getWriteQueue(), m_errors, m_classes,
             m_soundPlayer, m_random, options.getListenUrl(), m_clock)
{
    if (options.isFullScreen())
        m_window->toggleFullScreen();
    m_window->setCloseGuard([this] { return mayClose(); });
    connect(m_window.get(), &MainWindow::appeared, this, &Game::finishStarting);
    connect(m_window.get(), &MainWindow::buttonPressed, this, [this] { m_soundPlayer.play(SoundPlayer::Cue::Click); });
    connect(&m_backups, &BackupPresenter::restartRequested, this, &Game::restartRequested);
    connect(&m_navigator, &Navigator::homeRequested, this, &Game::showHome);
    connect(m_window.get(), &MainWindow::filesDropped, this, &Game::open);
    connect(&m_handouts, &HandoutPresenter::firstLessonIssued, &m_backups, &BackupPresenter::offerBackup);
    // A logout closes no window: it sends a signal on Linux, and a session message on Windows.
    connect(qApp, &QCoreApplication::aboutToQuit, this, &Game::flushPendingWrites);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Game::flushPendingWrites);
    connect(&m_settings, &SettingsFile::saveFailed, this,
            [this](const QString &message) { Dialog::tell(&getWindow(), tr("A problem with the settings"), message); });
    // Queued, so that the dialog opens over the screen that the failed step leads to. The window owns it, so that it
    // survives a change of screen.
    const auto warn = [this](const QString &message) {
        Dialog::tell(&getWindow(), tr("A problem with the records"), message);
    };
    connect(&m_errors, &StoreErrorReporter::warningRaised, this, warn, Qt::QueuedConnection);
    connect(&m_store.getWriteQueue(), &WriteQueue::retried, &m_errors, &StoreErrorReporter::handleRetry);
    m_store.setWarningHandler([this](const QString &message) { emit m_errors.warningRaised(message); });
    showStart();
}

std::unique_ptr<MainWindow> Game::prepareWindow(const LaunchOptions &options)
{
    StartScreen::prepareArt(MainWindow::firstSize(), qApp->devicePixelRatio());
    options.getLanguage().value_or(m_settings.getLanguage()).install();
    m_settings.bindPreferences(Theme::instance(), Volume::instance(), options.isMuted());
    return std::make_unique<MainWindow>();
}

/** Returns the file argument if it is a question file and no PIN is required. Any other argument is left for open(). */
QString Game::takeBankArgument()
{
    if (m_argument.isEmpty() || LessonFile::isLessonPath(m_argument) || SourcesPresenter::areResults({m_argument}) ||
        m_pinGuard.requiresPin())
        return {};
    return std::exchange(m_argument, {});
}

void Game::open(const QStringList &paths)
{
    const bool isAtStart = m_navigator.isAtHome();
    const bool isAtLesson = qobject_cast<LessonScreen *>(m_navigator.getCurrentScreen()) ||
                            qobject_cast<CorrectionScreen *>(m_navigator.getCurrentScreen());
    const QString &path = paths.first();
    if (SourcesPresenter::areResults(paths)) {
        if (isAtStart || m_pinGuard.hasSession())
            m_teacher.addResults(paths);
    } else if (LessonFile::isLessonPath(path)) {
        if (isAtStart || isAtLesson)
            m_lessons.open(path);
    } else if (isAtStart) {
        m_pinGuard.runAuthorized([this, path] { m_banks.open(path); });
    }
}

void Game::finishStarting()
{
    m_banks.startReading();
    QImageReader icon(":/art/icons/icon-128.png", "png");
    icon.setAutoDetectImageFormat(false); // Detection would load every image plugin.
    m_window->setWindowIcon(QPixmap::fromImageReader(&icon));
    m_soundPlayer.play(SoundPlayer::Music::Opening);
    if (!m_argument.isEmpty())
        open({m_argument});
    if (!m_restoreMessage.isEmpty())
        Dialog::tell(&getWindow(), tr("Backup"), m_restoreMessage);
    if (!m_settings.getWarning().isEmpty())
        Dialog::tell(&getWindow(), tr("A problem with the settings"), m_settings.getWarning());
#ifdef __GLIBC__
    malloc_trim(0); // Returns the memory that parsing the bank and drawing the art have freed.
#endif
}

void Game::showHome()
{
    if (!m_lessons.isOpen()) {
        showStart();
        return;
    }
    m_lessons.showHome();
    m_soundPlayer.play(SoundPlayer::Music::Opening);
}

void Game::showStart()
{
    auto *screen = new StartScreen;
    connect(screen, &StartScreen::playRequested, this, [this] { m_lineUp.showRegistration(); });
    connect(screen, &StartScreen::practiceRequested, &m_practice, &PracticePresenter::showPlayerList);
    connect(screen, &StartScreen::tournamentsRequested, &m_tournaments, &TournamentPresenter::showList);
    connect(screen, &StartScreen::rankingRequested, &m_players, &PlayersPresenter::showRanking);
    connect(screen, &StartScreen::playersRequested, &m_players, &PlayersPresenter::showList);
    connect(screen, &StartScreen::lessonRequested, &m_lessons, &LessonPresenter::chooseFile);
    connect(screen, &StartScreen::teacherRequested, &m_teacher, &TeacherPresenter::requestTeacherScreen);
    connect(screen, &StartScreen::liveClassRequested, &m_teacher, &TeacherPresenter::resumeLiveClass);
    connect(screen, &StartScreen::helpRequested, this, [this] { m_navigator.push(new HelpScreen(getAllModes())); });
    connect(screen, &StartScreen::creditsRequested, this, [this] { m_navigator.push(new CreditsScreen); });
    connect(screen, &StartScreen::settingsRequested, this, [this] { m_navigator.push(new SettingsScreen); });
    connect(screen, &StartScreen::languageChosen, this, [this](const Language &language) {
        m_settings.setLanguage(language);
        language.install();
        showStart();
    });
    m_banks.attachTo(*screen);
    const auto showRecords = [this, screen] {
        m_launcher.offerOpenMatch(*screen);
        if (m_live.canResume())
            screen->offerLiveClass();
        m_classes.bindPicker(screen->classPicker(), ClassChoice::Audience::Students);
    };
    if (m_window->isVisible()) {
        showRecords();
        m_soundPlayer.play(SoundPlayer::Music::Opening);
    } else {
        connect(m_window.get(), &MainWindow::appeared, screen, showRecords);
    }
    m_navigator.showHome(screen);
}

/** Returns false if some records are still not on disk. */
bool Game::flushPendingWrites()
{
    const bool isSaved = m_store.getWriteQueue().retry() && !m_live.hasUnsaved();
    m_sessions.flush();
    return isSaved;
}

/** False, after asking the user, if some results would be lost. */
bool Game::mayClose()
{
    if (flushPendingWrites())
        return true;

    Dialog::confirm(
        &getWindow(), tr("Some results are not saved yet"),
        tr("The disk is full, or another program holds the records. The game keeps trying while it is open; "
           "closing it now loses those results."),
        tr("Close and lose them"), [this] {
            m_window->setCloseGuard({});
            m_window->closeUnasked();
        });
    return false;
}

} // namespace duelo
