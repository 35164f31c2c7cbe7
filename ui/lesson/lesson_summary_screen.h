#pragma once

#include "core/classroom/handouts/lesson_session.h"
#include "ui/window/page.h"

namespace duelo {

/** Tells one student, or the two of a duel, how much of a lesson is done and whether it was handed in. */
class LessonSummaryScreen : public Page {
    Q_OBJECT

public:
    /** `headline`, such as the outcome of a duel, may be empty. */
    LessonSummaryScreen(const QString &title, const QString &headline);

    /** Adds the panel of `session`. `isHandedIn` is whether its results file is beside the lesson. */
    void addSession(const LessonSession &session, bool isHandedIn);

signals:
    /** The student of the zero-based panel `index` wants to save a results file. */
    void exportRequested(int index);

    /** That student wants to review the answers of this session. */
    void reviewRequested(int index);

    /** That student wants to answer the remaining questions, or all of them again. */
    void resumeRequested(int index);

private:
    VBox *m_panels;
    int m_panelCount = 0;
};

} // namespace duelo
