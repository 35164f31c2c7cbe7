#pragma once

#include <QWidget>

namespace duelo {

/** The pane under the stage: a question, a result or a choice. */
class QuizPane : public QWidget {
public:
    /** Lays itself out for at most `availableSize`. @return the required height, which may exceed it. */
    virtual int fitInto(QSize availableSize) = 0;

    /** Moves the focus to the text that a screen reader should say first. */
    virtual void focusText() = 0;

    /** Clicks the button at the given index, for a key press. */
    virtual void pressButton(int /*index*/) {}

    /** Shows its diagrams and pictures as large as the window allows. */
    virtual void enlargeFigures() {}
};

} // namespace duelo
