#include "ui/question/rehearsal.h"

namespace duelo {

PanePreloader::PanePreloader(QWidget &screen, FitCallback fit)
    : QObject(&screen), m_screen(screen), m_fit(std::move(fit))
{
    m_timer.setInterval(20);
    connect(&m_timer, &QTimer::timeout, this, &PanePreloader::runNextStep);
}

void PanePreloader::enqueueQuestion(const Question &question)
{
    // Three steps for each of the last two questions; older steps are obsolete.
    constexpr int MaxSteps = 6;
    m_steps.append([question] { BlockLayout::preload(question); });
    m_steps.append([this, question] {
        m_questionPane.setQuestion(QuestionView(question));
        renderOffscreen(m_questionPane);
    });
    m_steps.append([this, question] {
        m_resultPane.showAttempt(Attempt(0, question, question.getKey()), {}, {});
        renderOffscreen(m_resultPane);
    });
    while (m_steps.size() > MaxSteps)
        m_steps.removeFirst();
    m_timer.start();
}

void PanePreloader::runNextStep()
{
    if (m_screen.isEnabled() && !BlockLayout::isPreloading())
        m_steps.takeFirst()();
    if (m_steps.isEmpty())
        m_timer.stop();
}

void PanePreloader::renderOffscreen(QuizPane &pane) const
{
    m_fit(pane);
    QPixmap target(1, 1);
    target.setDevicePixelRatio(m_screen.devicePixelRatioF());
    pane.render(&target);
}

} // namespace duelo
