#pragma once

#include "ui/question/question_pane.h"
#include "ui/question/result_pane.h"

#include <QTimer>

namespace duelo {

/**
 * Renders an upcoming question and its result offscreen, to warm the font, glyph and image caches.
 *
 * The first use of each costs several times the later ones. Doing it in short timer steps while the players read keeps
 * it out of the key handler.
 */
class PanePreloader : public QObject {
public:
    /** Resizes `pane` to its on-screen size. */
    using FitCallback = std::function<void(QuizPane &pane)>;

    /** Becomes a child of `screen`, and pauses while a dialog disables it. */
    PanePreloader(QWidget &screen, FitCallback fit);

    /** Queues the steps for `question` and returns immediately. */
    void enqueueQuestion(const Question &question);

private:
    void runNextStep();
    void renderOffscreen(QuizPane &pane) const;

    QWidget &m_screen;
    FitCallback m_fit;
    QList<std::function<void()>> m_steps;
    QTimer m_timer;
    // These have no parent, so the key is not exposed in the accessibility tree.
    QuestionPane m_questionPane;
    ResultPane m_resultPane;
};

} // namespace duelo
