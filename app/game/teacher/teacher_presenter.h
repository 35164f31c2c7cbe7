#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/classes/classes_presenter.h"
#include "app/game/lesson/handout_presenter.h"
#include "app/game/report/report_presenter.h"
#include "app/game/report/sources_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/pin_guard.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/classroom/results/question_flag.h"
#include "core/storage/results/flag_repository.h"

namespace duelo {

class BackupPresenter;
class LiveLauncher;
class MarksPresenter;
class PaperTestPresenter;
class TeacherScreen;

/** Shows the teacher's screen once the PinGuard allows it. It is the only entry to the presenters that it receives. */
class TeacherPresenter : public QObject {
    Q_OBJECT

public:
    /** The references must outlive it. */
    TeacherPresenter(Navigator &navigator, PinGuard &pinGuard, BankPresenter &banks, FlagRepository flagRepository,
                     StoreErrorReporter &errors, ClassChoice &classChoice, ClassesPresenter &classes,
                     HandoutPresenter &handouts, SourcesPresenter &sources, ReportPresenter &reports,
                     LiveLauncher &live, PaperTestPresenter &paperTests, MarksPresenter &marks,
                     BackupPresenter &backups);

    /** Shows the teacher's screen, after the PIN if there is one. */
    void requestTeacherScreen();

    /** Shows the teacher's screen, then resumes the unfinished live class. */
    void resumeLiveClass();

    /** Imports dropped `paths`, first showing the teacher's screen if it is not open. */
    void addResults(const QStringList &paths);

private:
    void show();
    void refresh(TeacherScreen &screen);
    QList<QuestionFlag> getOpenFlags();
    void showFlags();

    Navigator &m_navigator;
    PinGuard &m_pinGuard;
    BankPresenter &m_banks;
    FlagRepository m_flagRepository;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    ClassesPresenter &m_schoolClasses;
    HandoutPresenter &m_handouts;
    SourcesPresenter &m_sources;
    ReportPresenter &m_reports;
    LiveLauncher &m_live;
    PaperTestPresenter &m_paperTests;
    MarksPresenter &m_marks;
    BackupPresenter &m_backups;
};

} // namespace duelo
