#pragma once

#include "core/classroom/marks/gradebook.h"
#include "ui/window/page.h"

namespace duelo {

class ClassPicker;
class GradebookView;

/** The grid of students by lessons, with the formula of the mean. */
class GradebookScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty, over all dates. */
    GradebookScreen();

    /** The selector of the class. */
    ClassPicker &getClassPicker() const { return *m_classPicker; }

    /** Shows the columns of `gradebook` that are in the selected period. */
    void setGradebook(const Gradebook &gradebook);

    /** The gradebook as shown. The signals' indexes refer to it. */
    const Gradebook &getVisibleGradebook() const;

signals:
    /** The answers of one student in one column should be shown. */
    void cellRequested(int row, int columnIndex);

    /** The settings of a column should be shown. */
    void columnRequested(int columnIndex);

    /** The marks from duels and practice should be shown. */
    void activityMarksRequested();

    /** The visible gradebook should be saved as a file. */
    void exportRequested();

private:
    void applyPeriod();
    void updateColumnSummary();
    void openCell(int row, int columnIndex);

    Gradebook m_gradebook;
    Period m_period;
    ClassPicker *m_classPicker;
    Label *m_formula;
    GradebookView *m_view;
    QWidget *m_emptyState;
    Label *m_columnSummary;
    Button *m_columnButton;
    Button *m_exportButton;
};

} // namespace duelo
