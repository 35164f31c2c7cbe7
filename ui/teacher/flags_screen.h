#pragma once

#include "core/classroom/results/question_flag.h"
#include "ui/window/page.h"

namespace duelo {

class RowTable;
class ScrollPane;

/** The questions that students have contested, each beside its key. */
class FlagsScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    FlagsScreen();

    /** Replaces the list. */
    void present(const QList<QuestionFlag> &flags);

signals:
    /** A flag has been dealt with. */
    void dismissed(const QUuid &flagId);

    /** The editor should open on a question. */
    void editRequested(const QUuid &questionId);

private:
    void showFlag(int row);
    static QString authorOf(const QuestionFlag &flag);

    QList<QuestionFlag> m_flags;
    RowTable *m_table;
    ScrollPane *m_detail;
    QWidget *m_empty;
    Button *m_dismiss;
    Button *m_edit;
};

} // namespace duelo
