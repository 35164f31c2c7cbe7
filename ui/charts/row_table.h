#pragma once

#include "ui/charts/cell.h"

#include <QTableView>

#include <functional>

namespace duelo {

/**
 * A list of rounded rows that asks only for those in view, so that its length costs nothing.
 *
 * A click on a heading sorts it, and so do Left and Right. Its rows keep the numbers that the source knows them by.
 */
class RowTable : public QTableView {
    Q_OBJECT

public:
    /** Gives the cells of a row, one for each column. */
    using Source = std::function<QList<Cell>(int row)>;

    /** The name is for a screen reader. Tall rows have room for a Cell's note. */
    explicit RowTable(const QString &name, bool tallRows = false);

    /** Adds a column that takes a share of the spare width. */
    void addColumn(const QString &heading, int share);

    /** Adds a centred column, just wide enough for its heading and for a text like the sample. */
    void addNarrowColumn(const QString &heading, const QString &sample);

    /** Replaces the rows, and selects one: the nearest if there is no such row. */
    void setRows(int count, const Source &source, int selected = 0);

    /** The same with a row for each item of a list, whose cells a function of the item gives. */
    template <typename Item, typename CellsOf>
    void setItems(const QList<Item> &items, const CellsOf &cellsOf, int selected = 0)
    {
        setRows(static_cast<int>(items.size()), [items, cellsOf](int row) { return cellsOf(items[row]); }, selected);
    }

    /** Marks the selected row only while the table has the focus, since nothing acts on it. */
    void setForReading() { m_forReading = true; }

    /** Makes a click toggle a row only on its tick box, where a row is also clicked to be read. */
    void setTogglesByBoxOnly() { m_togglesByBoxOnly = true; }

    /** The selected row; -1 if there are none. */
    int currentRow() const;

    /** Leaves no row selected, until the user chooses one. */
    void selectNone() { selectionModel()->clear(); }

    /** Asks the source again for the same rows. */
    void refresh();

    /** Room for a few rows; a layout gives it the rest. */
    QSize sizeHint() const override { return minimumSizeHint(); }

    /** Room for the headings and two rows. */
    QSize minimumSizeHint() const override;

signals:
    /** Another row is selected; -1 for none. */
    void moved(int row);

    /** A row was double-clicked or Enter was pressed on it. With no listener, Enter goes to the screen. */
    void opened(int row);

    /** A row was clicked or Space was pressed on it. */
    void toggled(int row);

protected:
    /** Selects nothing by itself, as Qt would for a Tab that only passes through. */
    void focusInEvent(QFocusEvent *event) override;

    /** Handles Enter, Space, Home and End by rows, and sorts for Left and Right. */
    void keyPressEvent(QKeyEvent *event) override;

    /** Shares the new width among the columns. */
    void resizeEvent(QResizeEvent *event) override;

    /** Reports the move. */
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    class Painter;

    void remeasure();
    void sortAgain();

    Model *m_model;
    bool m_tallRows;
    bool m_forReading = false;
    bool m_togglesByBoxOnly = false;
};

} // namespace duelo
