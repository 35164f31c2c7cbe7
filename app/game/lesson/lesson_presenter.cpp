#include "app/game/lesson/lesson_presenter.h"

#include "app/game/shared/file_prompt.h"
#include "core/formats/lessons/lesson_file.h"
#include "ui/history/review_screen.h"
#include "ui/lesson/lesson_quiz_screen.h"
#include "ui/lesson/lesson_screen.h"
#include "ui/lesson/lesson_summary_screen.h"
#include "ui/start/help_screen.h"
#include "ui/window/dialog.h"

namespace duelo {

LessonPresenter::LessonPresenter(Navigator &navigator, SessionRecorder &recorder, LessonDuelLauncher &duels,
                                 SoundPlayer &soundPlayer)
    : m_navigator(navigator), m_recorder(recorder), m_duels(duels), m_soundPlayer(soundPlayer)
{
    connect(&duels, &LessonDuelLauncher::finished, this, &LessonPresenter::showSummary);
}

void LessonPresenter::chooseFile()
{
    FilePrompt(m_navigator.getCurrentScreen(), tr("Open a lesson"))
        .openFile(tr("Lessons (*.duelo);;All files (*)"), std::bind_front(&LessonPresenter::open, this));
}

void LessonPresenter::open(const QString &path)
{
    try {
        m_handout = LessonFile::read(path);
    } catch (const Failure &failure) {
        Dialog::tell(m_navigator.getCurrentScreen(), tr("The lesson cannot be opened"), failure.getMessage());
        return;
    }
    if (m_handout->getType() != Handout::Type::Correction)
        m_recorder.openLesson(*m_handout, path);
    m_navigator.returnHome();
}

void LessonPresenter::showHome()
{
    const Handout handout = m_handout.value();
    Screen *home = nullptr;
    if (handout.getType() == Handout::Type::Correction) {
        home = new CorrectionScreen(handout);
    } else {
        auto *screen = new LessonScreen(handout, tr("Who are you?"));
        connect(screen, &LessonScreen::identified, this, [this, handout](const Student &student, const QString &code) {
            handleIdentified(m_recorder.startSession(handout, student, code));
        });
        home = screen;
    }
    connect(home, &Screen::backRequested, this, [this] {
        m_handout.reset();
        m_navigator.returnHome();
    });
    m_navigator.reset(home);
}

void LessonPresenter::handleIdentified(const Session &session)
{
    const std::optional<MatchTerms> &terms = session->getHandout().getDuelTerms();
    if (!terms) {
        showQuestions(session);
        return;
    }
    auto *dialog = new Dialog(m_navigator.getCurrentScreen(), "sword", tr("How will you do the lesson?"),
                              tr("Questions that the duel does not ask you can be answered afterwards."));
    dialog->addTile(
        new Button(tr("Duel a classmate"), Button::Look::Tile, "people"),
        [this, session, terms = *terms] { chooseOpponent(session, terms); }, true);
    dialog->addTile(new Button(tr("Duel the computer"), Button::Look::Tile, "robot"),
                    [this, session, terms = *terms] { m_duels.arrangeDuel({session}, terms); });
    dialog->addTile(new Button(tr("On my own"), Button::Look::Tile, "book"),
                    [this, session] { showQuestions(session); });
    dialog->addButton(tr("Cancel"), Button::Look::Quiet);
    dialog->setBoxWidth(760);
    dialog->open();
}

void LessonPresenter::chooseOpponent(const Session &session, const MatchTerms &terms)
{
    const Student first = session->getLog().getStudent();
    auto *screen = new LessonScreen(session->getHandout(), tr("Who duels %1?").arg(first.getNickname()), first.getId());
    connect(screen, &LessonScreen::identified, this, [=, this](const Student &second) {
        if (second.getId() == first.getId())
            screen->setStatus(tr("Type the name of your classmate."), Tone::Gold);
        else
            m_duels.arrangeDuel({session, m_recorder.startSession(session->getHandout(), second, {})}, terms);
    });
    m_navigator.push(screen);
}

/** Shows the next open question of `session`, or its summary if there is none. */
void LessonPresenter::showQuestions(const Session &session)
{
    if (session->isOver()) {
        showSummary({session}, {});
        return;
    }
    auto *screen = new LessonQuizScreen(*session);
    const auto advance = [this, screen, session] {
        if (screen != m_navigator.getCurrentScreen())
            return;
        if (session->isOver())
            showSummary({session}, {});
        else
            screen->showOpenQuestion();
    };
    connect(screen, &LessonQuizScreen::answered, this, [this, screen, session, advance](const Response &response) {
        session->submitResponse(response, m_recorder.getCurrentTime());
        m_recorder.saveSession(session);
        if (session->getHandout().getType() == Handout::Type::Assessment) {
            advance();
            return;
        }
        m_soundPlayer.play(session->getAttempts().last().isRight() ? SoundPlayer::Cue::Right : SoundPlayer::Cue::Wrong);
        screen->showLastAttempt();
    });
    connect(screen, &LessonQuizScreen::continued, this, advance);
    connect(screen, &LessonQuizScreen::leaveRequested, this, [this, session] {
        if (session->getAnsweredIds().isEmpty())
            m_navigator.returnHome();
        else
            showSummary({session}, {});
    });
    connect(screen, &LessonQuizScreen::identityDenied, this, [this, session] {
        m_recorder.discardSession(session);
        m_navigator.returnHome();
    });
    connect(screen, &LessonQuizScreen::helpRequested, this, [this] { m_navigator.push(new HelpScreen({})); });
    m_navigator.reset(screen);
    screen->showOpenQuestion();
    m_soundPlayer.play(session->getHandout().getType() == Handout::Type::Assessment ? SoundPlayer::Music::None
                                                                                    : SoundPlayer::Music::Match);
}

void LessonPresenter::showSummary(const QList<Session> &sessions, const QString &headline)
{
    m_recorder.flush();
    auto *screen = new LessonSummaryScreen(sessions.first()->getHandout().getTitle(), headline);
    for (const Session &session : sessions)
        screen->addSession(*session, m_recorder.isHandedIn(session));
    connect(screen, &LessonSummaryScreen::exportRequested, this,
            [this, screen, sessions](int index) { m_recorder.exportSession(screen, sessions[index]); });
    connect(screen, &LessonSummaryScreen::reviewRequested, this,
            [this, sessions](int index) { showReview(sessions[index]); });
    connect(screen, &LessonSummaryScreen::resumeRequested, this, [this, sessions](int index) {
        const Session next =
            m_recorder.startSession(sessions[index]->getHandout(), sessions[index]->getLog().getStudent(), {});
        if (next->isOver())
            next->restart();
        showQuestions(next);
    });
    connect(screen, &Screen::backRequested, &m_navigator, &Navigator::returnHome);
    m_navigator.reset(screen);
    m_soundPlayer.play(SoundPlayer::Music::Opening);
}

void LessonPresenter::showReview(const Session &session)
{
    const Contestant student(Contestant::Kind::Guest, {}, session->getLog().getStudent().getNickname(), "coruja");
    auto *screen = new ReviewScreen(MatchReview(student, session->getAttempts()));
    connect(screen, &ReviewScreen::flagged, this,
            [this, screen, session](const QUuid &, const Question &question, const QString &note) {
                session->addFlag(question.getId(), note);
                m_recorder.saveSession(session);
                m_recorder.flush();
                screen->setStatus(tr("Noted for the teacher. Thank you!"), Tone::Gold);
            });
    m_navigator.push(screen);
}

} // namespace duelo
