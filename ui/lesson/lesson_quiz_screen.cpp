#include "ui/lesson/lesson_quiz_screen.h"

#include "ui/window/dialog.h"

namespace duelo {

LessonQuizScreen::LessonQuizScreen(const LessonSession &session)
    : PracticeScreen(session.getLog().getStudent().getNickname(), "coruja"), m_session(session)
{
    setAccessibleName(session.getHandout().getTitle());
    if (session.getHandout().getType() == Handout::Type::Assessment) {
        setConfirmationEnabled(true);
        return;
    }
    auto *denyButton = new Button(tr("That's not me"), Button::Look::Quiet);
    addToBar(denyButton);
    connect(denyButton, &Button::clicked, this, [this] {
        Dialog::confirm(this, tr("You are not %1?").arg(m_session.getLog().getStudent().getLabel()),
                        tr("The answers that you have just given are discarded, and you choose your name again."),
                        tr("Change the name"), [this] { emit identityDenied(); });
    });
}

QString LessonQuizScreen::formatAnsweredCount() const
{
    return tr("Answered: %1").arg(m_session.getAnsweredIds().size());
}

void LessonQuizScreen::showOpenQuestion()
{
    const Handout &handout = m_session.getHandout();
    presentQuestion(
        m_session.getQuestion(),
        Practice::tr("Question %1 of %2").arg(m_session.getQuestionNumber()).arg(handout.getQuestions().size()),
        formatAnsweredCount(), PracticeScreen::tr("Take your time!"));
}

void LessonQuizScreen::showLastAttempt()
{
    presentAttempt(m_session.getAttempts().last(), formatAnsweredCount());
}

void LessonQuizScreen::showStopDialog()
{
    Dialog::confirm(this, tr("Stop for now?"),
                    tr("What you have answered is handed in. On this computer you can resume from here."),
                    tr("Stop and hand in"), [this] { emit leaveRequested(); });
}

void LessonQuizScreen::showPauseDialog()
{
    Dialog *dialog = createPauseDialog({});
    dialog->addButton(tr("Stop and hand in"), Button::Look::Quiet, [this] { emit leaveRequested(); });
    dialog->addButton(tr("Back to the lesson"), Button::Look::Main);
    dialog->open();
}

} // namespace duelo
