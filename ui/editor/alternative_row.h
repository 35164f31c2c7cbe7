#pragma once

#include "core/model/question/alternative.h"

#include <QWidget>

namespace duelo {

class Button;
class Label;
class QuestionBox;

/** One alternative in the form: the letter that marks it as right, its text, a way to remove it, and its problems. */
class AlternativeRow : public QWidget {
    Q_OBJECT

public:
    /** The row for the alternative in a place. */
    explicit AlternativeRow(int place);

    /** Shows an alternative. */
    void present(const Alternative &alternative, bool removable);

    /** The button with its letter. */
    Button &key() const { return *m_key; }

    /** Its text. */
    QuestionBox &box() const { return *m_box; }

    /** The line under it, for what is wrong. */
    Label &problem() const { return *m_problem; }

    /** The button that asks for it to go. */
    Button &removal() const { return *m_remove; }

private:
    Button *m_key;
    QuestionBox *m_box;
    QWidget *m_mark;
    Button *m_remove;
    Label *m_problem;
};

} // namespace duelo
