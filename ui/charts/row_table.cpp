#include "ui/charts/row_table.h"

#include "ui/charts/row_order.h"
#include "ui/theme/shapes.h"
#include <QHeaderView>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QPainter>
#include <QStyledItemDelegate>

namespace duelo {
namespace {

constexpr int CellPadding = 12;

QFont headingFont()
{
    return Theme::font(14, QFont::Bold);
}

} // namespace

class RowTable::Model : public QAbstractTableModel {
public:
    struct Column {
        QString heading;
        QString sample;
        int share;
    };

    using QAbstractTableModel::QAbstractTableModel;

    const QList<Column> &columns() const { return m_columns; }
    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_columns.size(); }
    Qt::Alignment alignment(int column) const { return m_columns[column].share > 0 ? Qt::AlignLeft : Qt::AlignHCenter; }

    RowOrder &order() { return m_order; }

    QString heading(int column) const
    {
        const QString arrow = m_order.isDescending() ? "↓" : "↑";
        return column == m_order.column() ? (m_columns[column].heading + ' ' + arrow).trimmed()
                                          : m_columns[column].heading;
    }

    void sortRows()
    {
        beginResetModel();
        QList<Cell> cells;
        for (int row = 0; row < m_count && m_order.column() >= 0; ++row)
            cells.append(m_source(row).value(m_order.column()));
        m_order.sort(cells);
        m_keptRow = -1;
        endResetModel();
    }

    void addColumn(const Column &column)
    {
        beginResetModel();
        m_columns.append(column);
        endResetModel();
    }

    void setRows(int count, const Source &source)
    {
        m_count = count;
        m_source = source;
        sortRows();
    }

    void refresh()
    {
        m_keptRow = -1;
        if (m_count > 0)
            emit dataChanged(index(0, 0), index(m_count - 1, columnCount() - 1));
    }

    Cell cell(const QModelIndex &index) const
    {
        if (m_keptRow != index.row())
            m_kept = m_source(m_order.rowAt(index.row()));
        m_keptRow = index.row();
        return m_kept.value(index.column());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return cell(index).text();
        if (role == Qt::AccessibleTextRole)
            return cell(index).spoken();
        if (role == Qt::CheckStateRole && cell(index).ticked())
            return *cell(index).ticked() ? Qt::Checked : Qt::Unchecked;
        // A tool tip guesses whether it is markup, so it is given markup that says just the text.
        if (role == Qt::ToolTipRole && m_columns[index.column()].share > 0 && !cell(index).text().isEmpty())
            return QString("<p>" + cell(index).spoken().toHtmlEscaped() + "</p>");
        // The arrows stay in one column, so a screen reader is told the rest of the row with it.
        if (role == Qt::AccessibleDescriptionRole) {
            QStringList parts;
            for (int column = 0; column < columnCount(); ++column)
                parts.append(m_columns[column].heading + ' ' + cell(index.siblingAtColumn(column)).spoken());
            return parts.join("; ");
        }
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(alignment(section) | Qt::AlignVCenter);
        if (role == Qt::FontRole)
            return headingFont();
        return role == Qt::DisplayRole ? heading(section) : QVariant();
    }

private:
    QList<Column> m_columns;
    int m_count = 0;
    Source m_source;
    RowOrder m_order;
    mutable int m_keptRow = -1;
    mutable QList<Cell> m_kept;
};

class RowTable::Painter : public QStyledItemDelegate {
public:
    explicit Painter(RowTable &table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setClipRect(option.rect);
        const int gap = Theme::px(2);
        const QRect row = QRect(0, option.rect.top(), m_table.viewport()->width(), option.rect.height())
                              .adjusted(2 * gap, gap, -2 * gap, -gap);
        const bool selected =
            index.row() == m_table.currentIndex().row() && (m_table.hasFocus() || !m_table.m_forReading);
        fillRounded(*painter, row, Theme::px(12), Theme::color(selected ? Tone::Focus : Tone::Panel));
        if (selected)
            strokeRounded(*painter, row, Theme::px(12), Tone::Gold, 2.5);
        const int padding = Theme::px(CellPadding);
        m_table.m_model->cell(index).paint(*painter, option.rect.adjusted(padding, 0, -padding, 0),
                                           m_table.m_model->alignment(index.column()));
        painter->restore();
    }

private:
    RowTable &m_table;
};

RowTable::RowTable(const QString &name, bool tallRows) : m_model(new Model(this)), m_tallRows(tallRows)
{
    setAccessibleName(name);
    setAccessibleDescription(tr("Left and Right sort by each column in turn."));
    setModel(m_model);
    setItemDelegate(new Painter(*this));
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    // The rows paint their own selection.
    setStyleSheet("QTableView { selection-background-color: transparent; }"
                  "QTableView::item:selected { background: transparent; }");
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    remeasure();
    connect(&Theme::instance(), &Theme::changed, this, &RowTable::remeasure);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (!m_togglesByBoxOnly || m_model->cell(index).ticked())
            emit toggled(m_model->order().rowAt(index.row()));
    });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex &index) { emit opened(m_model->order().rowAt(index.row())); });
    // Qt would select the column, and so move to its first row.
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(horizontalHeader(), SIGNAL(sectionEntered(int)), this, nullptr);
    const auto sortBy = [this](int column) {
        m_model->order().choose(column);
        sortAgain();
    };
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, sortBy);
}

void RowTable::addColumn(const QString &heading, int share)
{
    m_model->addColumn({heading, {}, share});
}

void RowTable::addNarrowColumn(const QString &heading, const QString &sample)
{
    m_model->addColumn({heading, sample, 0});
}

void RowTable::setRows(int count, const Source &source, int selected)
{
    m_model->setRows(count, source);
    remeasure();
    if (count > 0)
        setCurrentIndex(m_model->index(m_model->order().placeOf(std::clamp(selected, 0, count - 1)), 0));
    else
        emit moved(-1);
}

int RowTable::currentRow() const
{
    return m_model->order().rowAt(currentIndex().row());
}

void RowTable::sortAgain()
{
    const int selected = currentRow();
    m_model->sortRows();
    remeasure();
    if (selected >= 0)
        setCurrentIndex(m_model->index(m_model->order().placeOf(selected), 0));
    scrollToTop();
}

void RowTable::focusInEvent(QFocusEvent *event)
{
    QFocusEvent asByMouse(event->type(), Qt::MouseFocusReason);
    QTableView::focusInEvent(currentIndex().isValid() ? event : &asByMouse);
}

void RowTable::refresh()
{
    m_model->refresh();
}

QSize RowTable::minimumSizeHint() const
{
    return {Theme::px(300), horizontalHeader()->sizeHint().height() + 2 * verticalHeader()->defaultSectionSize()};
}

void RowTable::remeasure()
{
    const QFontMetrics text(Theme::font(17, QFont::Bold));
    const QFontMetrics heading(headingFont());
    verticalHeader()->setDefaultSectionSize(m_tallRows ? text.height() + heading.height() + Theme::px(18)
                                                       : std::max(Theme::px(46), text.height() + Theme::px(16)));
    QList<int> widths;
    int spare = viewport()->width();
    int shares = 0;
    for (const Model::Column &column : m_model->columns()) {
        const QString title = m_model->heading(static_cast<int>(widths.size()));
        const int needed = std::max(heading.horizontalAdvance(title), text.horizontalAdvance(column.sample));
        widths.append(column.share > 0 ? 0 : std::max(needed, Theme::px(30)) + 2 * Theme::px(CellPadding) + 2);
        spare -= widths.last();
        shares += column.share;
    }
    for (int column = 0; column < widths.size(); ++column) {
        const int share = m_model->columns()[column].share;
        const int extra = share > 0 ? std::max(0, spare) * share / shares : 0;
        setColumnWidth(column, widths[column] + extra);
        spare -= extra;
        shares -= share;
    }
}

void RowTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    remeasure();
}

void RowTable::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
    if (current.row() != previous.row())
        emit moved(m_model->order().rowAt(current.row()));
}

void RowTable::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_model->order().step(key == Qt::Key_Right ? 1 : -1, m_model->columnCount());
        sortAgain();
        return;
    }
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (enter && currentRow() >= 0 && isSignalConnected(QMetaMethod::fromSignal(&RowTable::opened)))
        emit opened(currentRow());
    else if (key == Qt::Key_Space && currentRow() >= 0)
        emit toggled(currentRow());
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        setCurrentIndex(m_model->index(key == Qt::Key_Home ? 0 : m_model->rowCount() - 1, 0));
    else if (key >= Qt::Key_Left && key <= Qt::Key_PageDown)
        QTableView::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace duelo
