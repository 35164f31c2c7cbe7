#pragma once

#include "core/bank/question_bank.h"
#include "ui/theme/theme.h"

#include <QListView>

namespace duelo {

/** The lines of a question file, each with the name and the colour of its role. Only visible rows cost time. */
class SourceView : public QListView {
    Q_OBJECT

public:
    /** The roles that the user can assign; the key for the one at index `n` is the digit `n + 1`. */
    static constexpr std::array AssignableRoles{LineRole::Statement, LineRole::Alternative, LineRole::RightAlternative,
                                                LineRole::Key,       LineRole::Explanation, LineRole::Topic,
                                                LineRole::Unused};

    /** The translated name of `role`. */
    static QString getRoleName(LineRole role);

    /** The colour of `role`. */
    static Tone getRoleTone(LineRole role);

    /** Starts empty. */
    SourceView();

    /** Shows the source lines of `bank`. The selection is kept if their number is unchanged. */
    void setBank(const QuestionBank &bank);

    /** Shows `overrides` in place of the bank's roles, before the file has been read with them. */
    void setRoleOverrides(const QMap<int, LineRole> &overrides);

    /** Outlines the lines at `indexes`, which are ascending. */
    void setOutlinedIndexes(const QList<int> &indexes);

    /** The indexes of the selected lines. */
    QList<int> getSelectedIndexes() const;

    /** The current line, or nullopt if there are no lines. */
    std::optional<SourceLine> getCurrentLine() const;

    /** Selects the line with `number`, or the next one, and scrolls to it. */
    void selectLine(int number);

signals:
    /** Another line became current. */
    void currentLineChanged();

    /** The user pressed the key of `role`. */
    void roleRequested(duelo::LineRole role);

protected:
    /** Handles the digits of AssignableRoles, and disables the keyboard search, which would read every line. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Emits currentLineChanged(). */
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    class Delegate;

    LineRole getRole(const SourceLine &line) const { return m_overrides.value(line.getNumber(), line.getRole()); }

    Model *m_model;
    QList<SourceLine> m_lines;
    QMap<int, LineRole> m_overrides;
    QList<int> m_outlinedIndexes;
    QList<int> m_errorLines;
};

} // namespace duelo
