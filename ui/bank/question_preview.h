#pragma once

#include "core/bank/draft_question.h"

#include <QTimer>
#include <QWidget>

namespace duelo {

class AnswerPanel;
class QuestionPane;
class ScrollPane;

/** A question as the match will show it, but with its key marked, its explanation under it, and nothing to press. */
class QuestionPreview : public QWidget {
    Q_OBJECT

public:
    /** The magnification multiplies the sizes of text that a match has. */
    explicit QuestionPreview(qreal magnification);

    /** The question itself or, while it is unfinished, one that looks like it, with dots for what it lacks. */
    static Question shownFor(const DraftQuestion &draft);

    /** Shows a question, finished or not. */
    void preview(const DraftQuestion &draft);

    /** The same while it is typed: one with listings or diagrams, which take time to lay out, waits for a pause. */
    void follow(const DraftQuestion &draft);

protected:
    /** Fits the question into the new size. */
    void resizeEvent(QResizeEvent *event) override;

private:
    void fill();
    void place();

    DraftQuestion m_draft;
    QuestionPane *m_pane;
    AnswerPanel *m_explanation;
    ScrollPane *m_below;
    QTimer m_pause;
    bool m_filled = false;
};

} // namespace duelo
