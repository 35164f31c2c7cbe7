#pragma once

#include "ui/charts/cell.h"

namespace duelo {

/** The order in which a table shows its rows. A place is a line on screen; a row is what the table's user counts. */
class RowOrder {
public:
    /** The column that is sorted by; -1 while the rows are as they came. */
    int column() const { return m_column; }

    /** Whether the greatest comes first. */
    bool isDescending() const { return m_descending; }

    /** Chooses a column, or turns it around if it is the chosen one. */
    void choose(int column);

    /** Goes one step, of 1 or -1, through: as they came, the first column up, the same down, the second up... */
    void step(int direction, int columns);

    /** Sorts rows by their cells in column(): numbers first, as numbers, and then texts in the reader's alphabet. */
    void sort(const QList<Cell> &cells);

    /** The row that is shown at a place. */
    int rowAt(int place) const { return m_rows.value(place, place); }

    /** The place at which a row is shown. */
    int placeOf(int row) const { return m_rows.isEmpty() ? row : static_cast<int>(m_rows.indexOf(row)); }

private:
    int m_column = -1;
    bool m_descending = false;
    QList<int> m_rows;
};

} // namespace duelo
