#include "app/game/live/live_launcher.h"

#include "app/game/shared/file_prompt.h"
#include "core/formats/lessons/lesson_file.h"
#include "ui/lesson/question_choice_screen.h"
#include "ui/live/live_form.h"
#include "ui/live/live_history_screen.h"
#include "ui/live/live_report_screen.h"

namespace duelo {

void LiveLauncher::showForm()
{
    m_banks.ensureReady([this] {
        const QList<SchoolClass> classes = m_classChoice.getClasses(ClassChoice::Audience::Students);
        const QUuid chosen = m_classChoice.getClassId();
        m_form = new LiveForm(m_banks.getBank(), classes,
                              chosen.isNull() && classes.size() == 1 ? classes.first().getId() : chosen);
        m_form->setResumeAvailable(canResume());
        connect(m_form, &LiveForm::choiceRequested, this, &LiveLauncher::chooseQuestions);
        connect(m_form, &LiveForm::lessonRequested, this, &LiveLauncher::chooseLesson);
        connect(m_form, &LiveForm::historyRequested, this, &LiveLauncher::showHistory);
        connect(m_form, &LiveForm::startRequested, this, &LiveLauncher::startClass);
        connect(m_form, &LiveForm::resumeRequested, this, &LiveLauncher::resume);
        m_navigator.push(m_form);
    });
}

std::optional<qint64> LiveLauncher::findUnfinishedClass() const
{
    return m_errors.check(m_liveRepository.findResumable());
}

void LiveLauncher::showHistory()
{
    const std::optional<QList<LiveReport>> reports = m_errors.check(m_liveRepository.getReports({}));
    if (!reports)
        return;
    auto *screen = new LiveHistoryScreen(*reports, m_classChoice.getClasses(ClassChoice::Audience::Teacher));
    connect(screen, &LiveHistoryScreen::reportRequested, this, [this](const QUuid &reportId) { showReport(reportId); });
    m_navigator.push(screen);
}

void LiveLauncher::showReport(const QUuid &reportId, const std::function<void()> &onClosed)
{
    const std::optional<qint64> key =
        m_errors.check(m_writeQueue.retry()) ? m_errors.check(m_liveRepository.findByReportId(reportId)) : std::nullopt;
    std::optional<std::unique_ptr<LiveSession>> opened =
        key ? m_errors.check(m_liveRepository.openSession(*key)) : std::nullopt;
    if (!opened)
        return;
    LiveSession *session = opened->release();
    auto *screen =
        new LiveReportScreen(session->getLesson(), session->getRoster(), std::bind_front(&LiveSession::play, session));
    session->setParent(screen);
    const auto closeReport = [this, session, onClosed] {
        delete session; // Stores the remaining actions, before the previous screen reloads.
        m_errors.check(m_writeQueue.retry());
        m_navigator.pop();
        if (onClosed)
            onClosed();
    };
    connect(screen, &Screen::backRequested, this, closeReport, Qt::SingleShotConnection);
    m_navigator.push(screen, false);
}

void LiveLauncher::chooseQuestions()
{
    auto *screen = new QuestionChoiceScreen(tr("Questions for the class"), "room", m_banks.getBank());
    connect(screen, &QuestionChoiceScreen::submitted, this, [this](const Questions &questions) {
        m_form->setFixedQuestions(questions, {});
        m_navigator.pop();
    });
    m_navigator.push(screen);
}

void LiveLauncher::chooseLesson()
{
    FilePrompt(m_form, tr("Open a lesson")).openFile(tr("Lessons (*.duelo)"), [this](const QString &path) {
        try {
            const Handout handout = LessonFile::read(path);
            if (handout.getType() == Handout::Type::Assessment)
                throw InvalidValue(tr("The file of an assessment has no keys. Open its correction instead."));
            m_form->setFixedQuestions(handout.getKeyedQuestions(), handout.getTitle());
        } catch (const Failure &failure) {
            Dialog::tell(m_form, tr("The lesson could not be opened"), failure.getMessage());
        }
    });
}

/** A `teamCount` of 0 opens the room for individual voting. */
void LiveLauncher::startClass(int teamCount)
{
    try {
        if (const std::optional<qint64> key = m_errors.check(m_liveRepository.add(m_form->createSetup(m_random))))
            run(*key, teamCount, teamCount == 0);
    } catch (const InvalidValue &failure) {
        Dialog::tell(m_form, tr("The class cannot start"), failure.getMessage());
    }
}

void LiveLauncher::resume()
{
    if (const std::optional<qint64> key = m_writeQueue.retry() ? findUnfinishedClass() : std::nullopt)
        run(*key, 0, false);
}

void LiveLauncher::run(qint64 key, int teamCount, bool opensRoom)
{
    std::optional<std::unique_ptr<LiveSession>> session = m_errors.check(m_liveRepository.openSession(key));
    if (!session)
        return;
    for (int team = 0; team < teamCount; ++team)
        (*session)->play(LiveAction(LiveAction::Type::AddTeam));
    m_presenter = std::make_unique<LivePresenter>(m_navigator, m_soundPlayer, std::move(*session), m_listen, m_clock);
    connect(m_presenter.get(), &LivePresenter::left, this, &LiveLauncher::closeClass, Qt::QueuedConnection);
    m_presenter->start(opensRoom);
}

void LiveLauncher::closeClass()
{
    m_presenter.reset();
    std::ignore = m_writeQueue.retry();
    if (m_form)
        m_form->setResumeAvailable(canResume());
}

} // namespace duelo
