#pragma once

#include "core/classroom/marks/gradebook.h"

#include <QTableView>

namespace duelo {

/** A Gradebook as a grid: a row per student, the mean, then the columns. It paints only the visible cells. */
class GradebookView : public QTableView {
    Q_OBJECT

public:
    /** Starts empty. */
    GradebookView();

    /** Replaces the data, and keeps the current cell and the scroll position where possible. */
    void setGradebook(const Gradebook &gradebook);

    /** The data shown. */
    const Gradebook &getGradebook() const;

    /** The current cell's index in Gradebook::getColumns(); -1 on the mean. */
    int getCurrentColumnIndex() const { return std::max(0, currentIndex().column()) - 1; }

    /** Room for a few rows; a layout gives it the rest. */
    QSize sizeHint() const override { return minimumSizeHint(); }

    /** Room for the headings and two rows. */
    QSize minimumSizeHint() const override;

signals:
    /** The current cell has changed. */
    void currentCellChanged();

    /** A cell was clicked, or Enter or Space was pressed on it. `columnIndex` is -1 for the mean. */
    void cellActivated(int row, int columnIndex);

    /** The heading of a column was clicked. */
    void columnActivated(int columnIndex);

protected:
    /** Emits cellActivated() for Enter and Space, and leaves Esc to the screen. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Emits currentCellChanged(). */
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    class Delegate;
    class Header;

    void updateSectionSizes();

    Model *m_model;
};

} // namespace duelo
