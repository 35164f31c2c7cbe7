#pragma once

#include "core/classroom/marks/mark_sheet.h"
#include "ui/window/page.h"

namespace duelo {

class ChoiceRow;
class ClassPicker;
class Picker;
class RowTable;

/** A mark for each student from matches and practice, with the formula that gave it. */
class MarksScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    MarksScreen();

    /** Where the class is chosen. */
    ClassPicker &classPicker() const { return *m_classes; }

    /** Shows the marks of some results. */
    void present(Results results);

    /** The marks as they are shown. */
    const MarkSheet &sheet() const { return m_sheet.value(); }

signals:
    /** The sheet should be saved as a file. */
    void exportRequested();

private:
    void count();
    void showSheet();
    RowTable *table() const;

    Results m_results;
    Period m_period;
    std::optional<MarkSheet> m_sheet;
    ClassPicker *m_classes;
    ChoiceRow *m_basis;
    Picker *m_days;
    Label *m_formula;
    VBox *m_rows;
};

} // namespace duelo
