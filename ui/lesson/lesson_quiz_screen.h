#pragma once

#include "core/classroom/handouts/lesson_session.h"
#include "ui/practice/practice_screen.h"

namespace duelo {

/** The questions of a lesson for one student. An assessment confirms each answer, and shows no result. */
class LessonQuizScreen : public PracticeScreen {
    Q_OBJECT

public:
    /** `session` must outlive it. */
    explicit LessonQuizScreen(const LessonSession &session);

    /** Shows the open question of the session. */
    void showOpenQuestion();

    /** Shows the result of the session's last attempt. */
    void showLastAttempt();

signals:
    /** The student confirmed that they picked a classmate's name. */
    void identityDenied();

private:
    QString formatAnsweredCount() const;
    void showStopDialog() override;
    void showPauseDialog() override;

    const LessonSession &m_session;
};

} // namespace duelo
