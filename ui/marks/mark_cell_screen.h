#pragma once

#include "core/classroom/classes/student.h"
#include "core/classroom/marks/mark_column.h"
#include "ui/window/page.h"

namespace duelo {

class RowTable;

/** One student's answers in one column, where the teacher excuses the student or overrides the mark. */
class MarkCellScreen : public Page {
    Q_OBJECT

public:
    /** `cell` is that of `student` in `column`. */
    MarkCellScreen(const Student &student, const MarkColumn &column, const MarkCell &cell);

signals:
    /** `adjustment` should replace the stored one. */
    void adjustmentSubmitted(const duelo::MarkAdjustment &adjustment);

private:
    QString formatSummary(const MarkCell &cell) const;
    void showQuestions(bool isMissedOnly);
    void showQuestionDialog(int questionIndex);
    void showExcuseDialog();
    void showOverrideDialog();
    bool isRight(int questionIndex) const;
    QString formatAnswer(int questionIndex) const;
    const Question &getShownQuestion(int questionIndex) const;

    MarkColumn m_column;
    MarkAdjustment m_adjustment;
    QList<std::optional<GivenAnswer>> m_answers;
    QList<int> m_listedIndexes;
    RowTable *m_table;
};

} // namespace duelo
