#pragma once

#include "core/classroom/marks/gradebook.h"
#include "ui/window/page.h"

namespace duelo {

class Field;
class RowTable;

/** One column of the gradebook: who is missing, its weight, and its questions, each of which can be voided. */
class MarkColumnScreen : public Page {
    Q_OBJECT

public:
    /** The screen that follows once the settings are stored. */
    enum class NextScreen {
        Gradebook,  ///< The grid.
        PaperEntry, ///< The entry of this paper test's answers.
        LiveReport, ///< The report of this live class.
    };

    /** Shows the column of `gradebook` at `columnIndex`. */
    MarkColumnScreen(const Gradebook &gradebook, int columnIndex);

signals:
    /** The weight and the voided questions of `column` should be stored, and `next` shown. */
    void settingsSubmitted(const duelo::MarkColumn &column, duelo::MarkColumnScreen::NextScreen next);

private:
    static QString formatStudentLists(const Gradebook &gradebook, int columnIndex);
    void submitSettings(NextScreen next);

    MarkColumn m_column;
    Field *m_weightField;
    RowTable *m_table;
};

} // namespace duelo
