#include "ui/charts/row_order.h"

#include "core/model/collation.h"
#include <numeric>

namespace duelo {

void RowOrder::choose(int column)
{
    m_descending = column == m_column && !m_descending;
    m_column = column;
}

void RowOrder::step(int direction, int columns)
{
    const int states = 2 * columns + 1;
    const int now = m_column < 0 ? 0 : 2 * m_column + (m_descending ? 2 : 1);
    const int next = (now + direction + states) % states;
    m_column = (next + 1) / 2 - 1;
    m_descending = next % 2 == 0;
}

void RowOrder::sort(const QList<Cell> &cells)
{
    m_rows.resize(cells.size());
    std::iota(m_rows.begin(), m_rows.end(), 0);
    const auto texts =
        std::stable_partition(m_rows.begin(), m_rows.end(), [&](int row) { return cells[row].rank().has_value(); });
    std::stable_sort(m_rows.begin(), texts, [&](int a, int b) {
        return m_descending ? cells[a].rank() > cells[b].rank() : cells[a].rank() < cells[b].rank();
    });
    QList<int> worded(texts, m_rows.end());
    sortAlphabetically(worded, [&](int row) { return cells[row].text(); });
    if (m_descending)
        std::reverse(worded.begin(), worded.end());
    std::copy(worded.begin(), worded.end(), texts);
}

} // namespace duelo
