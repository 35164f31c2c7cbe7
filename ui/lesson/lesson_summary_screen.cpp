#include "ui/lesson/lesson_summary_screen.h"

#include "ui/widgets/scene_view.h"
#include "ui/widgets/surface.h"

namespace duelo {

LessonSummaryScreen::LessonSummaryScreen(const QString &title, const QString &headline)
    : Page(title, "scroll"), m_panels(new VBox(12))
{
    guardMainButton();
    auto *scene = new SceneView("scenes/victory", Art::figure("coruja", Pose::Victory));
    if (!headline.isEmpty())
        m_panels->addWidget(new Label(headline, 20, QFont::ExtraBold));
    body()->addLayout(new HBox(16, {{scene, 1}, {new VBox(0, {nullptr, m_panels, nullptr}), 2}}), 1);
    setFirstFocus(addButton(tr("Finish"), Button::Look::Main, [this] { emit backRequested(); }));
}

void LessonSummaryScreen::addSession(const LessonSession &session, bool isHandedIn)
{
    const int index = m_panelCount++;
    const qsizetype answeredCount = session.getAnsweredIds().size();
    const qsizetype questionCount = session.getHandout().getQuestions().size();
    auto *buttons = new HBox(8);
    const auto addPanelButton = [&](const QString &label, void (LessonSummaryScreen::*signal)(int)) {
        auto *button = new Button(label, Button::Look::Plain, 15);
        button->setAccessibleDescription(session.getLog().getStudent().getLabel());
        buttons->addWidget(button);
        connect(button, &Button::clicked, this, [this, signal, index] { (this->*signal)(index); });
    };
    // An assessment is resumed only with its code, since the student may have left this screen open.
    if (session.getHandout().getType() == Handout::Type::Study) {
        addPanelButton(answeredCount < questionCount ? tr("Answer the rest") : tr("Do it again"),
                       &LessonSummaryScreen::resumeRequested);
    }
    if (!session.getAttempts().isEmpty())
        addPanelButton(tr("Review"), &LessonSummaryScreen::reviewRequested);
    addPanelButton(tr("Save the results file"), &LessonSummaryScreen::exportRequested);

    const QString progress = tr("%1: %2 of %3 answered")
                                 .arg(session.getLog().getStudent().getNickname(), QString::number(answeredCount),
                                      QString::number(questionCount));
    const QString status =
        isHandedIn
            ? tr("Your results are saved beside the lesson. If your teacher cannot reach that folder, save the results file and send it.")
            : tr("Your results could not be saved beside the lesson. Save the results file and send it to your teacher.");
    m_panels->addWidget(new Surface(
        Tone::Sunken, 16, 8,
        {new Label(progress, 24, QFont::ExtraBold, Tone::Gold),
         new Label(status, 16, isHandedIn ? QFont::Medium : QFont::Bold, isHandedIn ? Tone::Text : Tone::Gold),
         buttons}));
}

} // namespace duelo
