#pragma once

#include "core/bank/question_bank.h"
#include "ui/window/page.h"
#include <QSet>

class QLineEdit;

namespace duelo {

class Cell;
class Picker;
class RowTable;

/** Where the teacher chooses questions for a lesson or a test: those that are ticked or, if none is, all that are
 * listed. */
class QuestionChoiceScreen : public Page {
    Q_OBJECT

public:
    /** Lists the whole bank. */
    QuestionChoiceScreen(const QString &title, const QString &symbol, const QuestionBank &bank);

    /** Ticks `questions` and lists them first, in the bank's version if it has one. */
    void preselectQuestions(const Questions &questions);

signals:
    /** The teacher has settled on these, in the bank's order. */
    void submitted(const duelo::Questions &questions);

private:
    static QStringList levelNames();
    QList<Cell> cellsOf(const Question &question) const;
    Questions chosen() const;
    void filter();
    void toggle(const Questions &questions);
    void showCount();

    Questions m_bank;
    Questions m_listed;
    QSet<QUuid> m_ticked;
    QLineEdit *m_search;
    Picker *m_topic;
    Picker *m_level;
    Picker *m_language;
    RowTable *m_table;
    Button *m_next = nullptr;
};

} // namespace duelo
