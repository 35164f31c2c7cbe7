#include "app/game/teacher/teacher_presenter.h"

#include "app/game/backup/backup_presenter.h"
#include "app/game/live/live_launcher.h"
#include "app/game/marks/marks_presenter.h"
#include "ui/teacher/flags_screen.h"
#include "ui/teacher/pin_dialog.h"
#include "ui/teacher/teacher_screen.h"

namespace duelo {

TeacherPresenter::TeacherPresenter(Navigator &navigator, PinGuard &pinGuard, BankPresenter &banks,
                                   FlagRepository flagRepository, StoreErrorReporter &errors, ClassChoice &classChoice,
                                   ClassesPresenter &classes, HandoutPresenter &handouts, SourcesPresenter &sources,
                                   ReportPresenter &reports, LiveLauncher &live, PaperTestPresenter &paperTests,
                                   MarksPresenter &marks, BackupPresenter &backups)
    : m_navigator(navigator), m_pinGuard(pinGuard), m_banks(banks), m_flagRepository(flagRepository), m_errors(errors),
      m_classChoice(classChoice), m_schoolClasses(classes), m_handouts(handouts), m_sources(sources),
      m_reports(reports), m_live(live), m_paperTests(paperTests), m_marks(marks), m_backups(backups)
{
}

void TeacherPresenter::requestTeacherScreen()
{
    m_pinGuard.runAuthorized([this] { show(); });
}

void TeacherPresenter::resumeLiveClass()
{
    m_pinGuard.runAuthorized([this] {
        show();
        m_live.resume();
    });
}

void TeacherPresenter::addResults(const QStringList &paths)
{
    m_pinGuard.runAuthorized([this, paths] {
        if (!m_pinGuard.hasSession())
            show();
        m_sources.add(paths);
    });
}

void TeacherPresenter::show()
{
    using Task = TeacherScreen::Task;
    auto *screen = new TeacherScreen;
    m_pinGuard.startSession(screen);
    connect(screen, &Screen::returned, this, [this, screen] { refresh(*screen); });
    connect(screen->tile(Task::Classes), &Button::clicked, &m_schoolClasses, &ClassesPresenter::showList);
    connect(screen->tile(Task::Import), &Button::clicked, &m_banks, &BankPresenter::chooseFile);
    connect(screen->tile(Task::Questions), &Button::clicked, this, [this] { m_banks.editActiveBank(); });
    connect(screen->tile(Task::Flags), &Button::clicked, this, &TeacherPresenter::showFlags);
    connect(screen->tile(Task::Live), &Button::clicked, &m_live, &LiveLauncher::showForm);
    connect(screen->tile(Task::Lesson), &Button::clicked, &m_handouts, &HandoutPresenter::showLessons);
    connect(screen->tile(Task::Tests), &Button::clicked, &m_paperTests, &PaperTestPresenter::printTest);
    connect(screen->tile(Task::Results), &Button::clicked, this, [this] { m_sources.showList(); });
    connect(screen->tile(Task::Report), &Button::clicked, &m_reports, &ReportPresenter::showReport);
    connect(screen->tile(Task::Marks), &Button::clicked, &m_marks, &MarksPresenter::showGradebook);
    connect(screen, &TeacherScreen::backupRequested, &m_backups, &BackupPresenter::showScreen);
    connect(screen, &TeacherScreen::keepBankRequested, this, [this, screen] {
        m_banks.persistChoice();
        refresh(*screen);
    });
    connect(screen, &TeacherScreen::pinRequested, this, [this, screen] {
        (new NewPinDialog(screen, m_pinGuard.getLock(), [this, screen] { refresh(*screen); }))->open();
    });
    refresh(*screen);
    m_navigator.push(screen);
}

void TeacherPresenter::refresh(TeacherScreen &screen)
{
    m_classChoice.bindPicker(screen.classPicker(), ClassChoice::Audience::Teacher);
    screen.showBank(m_banks.getBankName(), m_banks.isTemporary());
    screen.present(static_cast<int>(getOpenFlags().size()), m_pinGuard.getLock().isSet());
}

QList<QuestionFlag> TeacherPresenter::getOpenFlags()
{
    return m_errors.check(m_flagRepository.getOpenFlags()).value_or({});
}

void TeacherPresenter::showFlags()
{
    auto *screen = new FlagsScreen;
    connect(screen, &FlagsScreen::editRequested, &m_banks, &BankPresenter::editActiveBank);
    connect(screen, &FlagsScreen::dismissed, this, [this, screen](const QUuid &flagId) {
        m_errors.check(m_flagRepository.dismiss(QList{flagId}));
        screen->present(getOpenFlags());
    });
    screen->present(getOpenFlags());
    m_navigator.push(screen);
}

} // namespace duelo
