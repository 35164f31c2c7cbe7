#pragma once

#include "app/game/bank/bank_presenter.h"
#include "app/game/live/live_presenter.h"
#include "app/game/shared/class_choice.h"
#include "app/game/shared/navigator.h"
#include "app/game/shared/store_error_reporter.h"
#include "core/model/random.h"
#include "core/storage/live/live_lesson_repository.h"
#include "core/storage/sql/write_queue.h"
#include "ui/sound/sound_player.h"

namespace duelo {

class LiveForm;

/** Starts a live class from the teacher's choices, or resumes the unfinished one. Call it through the PinGuard. */
class LiveLauncher : public QObject {
    Q_OBJECT

public:
    /** `listen` is passed on to each LivePresenter. */
    LiveLauncher(Navigator &navigator, BankPresenter &banks, LiveLessonRepository liveRepository,
                 WriteQueue &writeQueue, StoreErrorReporter &errors, ClassChoice &classChoice, SoundPlayer &soundPlayer,
                 Random &random, QUrl listen, MonotonicClock clock)
        : m_navigator(navigator), m_banks(banks), m_liveRepository(liveRepository), m_writeQueue(writeQueue),
          m_errors(errors), m_classChoice(classChoice), m_soundPlayer(soundPlayer), m_random(random),
          m_listen(std::move(listen)), m_clock(std::move(clock))
    {
    }

    /** Shows the form for the questions, the class and the way of answering. */
    void showForm();

    /** Shows the report with `reportId`. Calls `onClosed`, if any, once the teacher's corrections are stored. */
    void showReport(const QUuid &reportId, const std::function<void()> &onClosed = {});

    /** Whether a class was started and left unfinished. */
    bool canResume() const { return findUnfinishedClass().has_value(); }

    /** Resumes the unfinished class. */
    void resume();

    /** Whether the running class has actions that could not be stored. */
    bool hasUnsaved() const { return m_presenter && m_presenter->hasUnsaved(); }

private:
    std::optional<qint64> findUnfinishedClass() const;
    void showHistory();
    void chooseQuestions();
    void chooseLesson();
    void startClass(int teams);
    void run(qint64 key, int teams, bool opensRoom);
    void closeClass();

    Navigator &m_navigator;
    BankPresenter &m_banks;
    LiveLessonRepository m_liveRepository;
    WriteQueue &m_writeQueue;
    StoreErrorReporter &m_errors;
    ClassChoice &m_classChoice;
    SoundPlayer &m_soundPlayer;
    Random &m_random;
    QUrl m_listen;
    MonotonicClock m_clock;
    QPointer<LiveForm> m_form;
    std::unique_ptr<LivePresenter> m_presenter;
};

} // namespace duelo
