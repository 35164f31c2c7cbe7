#pragma once

#include "core/classroom/marks/gradebook.h"
#include "ui/window/page.h"

namespace duelo {

class Field;
class RowTable;

/** Enters the answer grids of a paper test by keyboard: student, Enter, version, letters, Enter. */
class PaperEntryScreen : public Page {
    Q_OBJECT

public:
    /** `versions` holds the questions of each printed version, in printed order. */
    PaperEntryScreen(const QString &title, QList<Questions> versions);

    /** Lists the students of `gradebook`, with their marks in the column at `columnIndex`. */
    void setGradebook(const Gradebook &gradebook, qsizetype columnIndex);

    /** Shows the mark of the sheet that was submitted, and clears the fields for the next one. */
    void startNextSheet();

signals:
    /** `responses`, in the printed order of `version`, should replace those of the student. */
    void sheetSubmitted(const QUuid &studentId, int version, const QList<duelo::Response> &responses);

    /** The student's responses should be deleted. */
    void removalRequested(const QUuid &studentId);

protected:
    /** Enter moves to the next field, or submits from the last one. Up and Down move in the list of students. */
    void keyPressEvent(QKeyEvent *event) override;

private:
    void filterStudents();
    void updateSelection();
    void updateAnswerCount();
    bool acceptStudent();
    void submitSheet();
    int getSelectedRow() const;
    bool hasSheet(int row) const;

    QList<Questions> m_versions;
    Gradebook m_gradebook;
    qsizetype m_columnIndex = 0;
    QList<int> m_listedRows;
    int m_submittedRow = -1;
    Field *m_studentField;
    Field *m_versionField;
    Field *m_answersField;
    Label *m_selectionLabel;
    Label *m_answerCountLabel;
    RowTable *m_table;
    Button *m_removeButton;
};

} // namespace duelo
