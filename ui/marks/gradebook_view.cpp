#include "ui/marks/gradebook_view.h"

#include "ui/charts/cell.h"
#include "ui/theme/shapes.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace duelo {
namespace {

Tone getStateTone(MarkCell::State state)
{
    switch (state) {
    case MarkCell::State::Done:
        return Tone::Right;
    case MarkCell::State::Partial:
        return Tone::Gold;
    case MarkCell::State::Late:
        return Tone::Orange;
    case MarkCell::State::Missing:
        return Tone::Wrong;
    case MarkCell::State::Excused:
        return Tone::Cyan;
    default:
        return Tone::Muted;
    }
}

} // namespace

/** Column 0 is the mean, and column N is the gradebook's column N - 1. */
class GradebookView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Gradebook &getGradebook() const { return m_gradebook; }

    void setGradebook(const Gradebook &gradebook)
    {
        beginResetModel();
        m_gradebook = gradebook;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_gradebook.getStudents().size());
    }

    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : 1 + static_cast<int>(m_gradebook.getColumns().size());
    }

    Cell getCell(const QModelIndex &index) const
    {
        if (index.column() == 0)
            return Cell(formatMark(m_gradebook.computeMean(index.row()))).toned(Tone::Gold);
        const MarkCell &cell = m_gradebook.getCell(index.row(), index.column() - 1);
        const QString mark = formatMark(cell.getMark());
        return Cell(cell.isOverridden() ? mark + '*' : mark, cell.getStateName()).toned(getStateTone(cell.getState()));
    }

    Cell getHeading(int section, Qt::Orientation orientation) const
    {
        if (orientation == Qt::Vertical) {
            const Student &student = m_gradebook.getStudents()[section];
            return Cell(student.getName().isEmpty() ? student.getNickname() : student.getName(),
                        student.getEnrolment());
        }
        if (section == 0)
            return Cell(GradebookView::tr("Mean")).toned(Tone::Gold);
        const MarkColumn &column = m_gradebook.getColumns()[section - 1];
        return Cell(column.getTitle(), GradebookView::tr("%1 · weight %2")
                                           .arg(column.getDate().toString(GradebookView::tr("MM-dd")),
                                                QLocale().toString(column.getWeight())));
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return getCell(index).spoken();
        if (role == Qt::AccessibleDescriptionRole)
            return QString(getHeading(index.row(), Qt::Vertical).text() + "; " +
                           getHeading(index.column(), Qt::Horizontal).spoken());
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount({}) : columnCount({})))
            return {};
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return getHeading(section, orientation).spoken();
        // Escaped, since a tool tip detects rich text.
        if (role == Qt::ToolTipRole)
            return QString("<p>" + getHeading(section, orientation).spoken().toHtmlEscaped() + "</p>");
        return {};
    }

private:
    Gradebook m_gradebook;
};

class GradebookView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(GradebookView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        const int gap = Theme::px(2);
        const QRect box = option.rect.adjusted(gap, gap, -gap, -gap);
        const bool isCurrent = index == m_view.currentIndex();
        const Tone background = index.column() == 0 ? Tone::Sunken : Tone::Panel;
        fillRounded(*painter, box, Theme::px(10), Theme::color(isCurrent ? Tone::Focus : background));
        if (isCurrent)
            strokeRounded(*painter, box, Theme::px(10), m_view.hasFocus() ? Tone::Gold : Tone::Line, 2.5);
        m_view.m_model->getCell(index).paint(*painter, box, Qt::AlignHCenter);
        painter->restore();
    }

private:
    GradebookView &m_view;
};

class GradebookView::Header : public QHeaderView {
public:
    Header(Qt::Orientation orientation, const Model &model) : QHeaderView(orientation), m_model(model)
    {
        setSectionResizeMode(Fixed);
        setSectionsClickable(orientation == Qt::Horizontal);
    }

    /** A constant, so that no section's text is measured. */
    QSize sizeHint() const override { return {Theme::px(270), computeRowHeight()}; }

    static int computeRowHeight()
    {
        return QFontMetrics(Theme::font(17, QFont::Bold)).height() + QFontMetrics(Theme::font(14)).height() +
               Theme::px(10);
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const int padding = Theme::px(orientation() == Qt::Vertical ? 12 : 4);
        painter->fillRect(rect, Theme::color(Tone::Shade));
        m_model.getHeading(section, orientation())
            .paint(*painter, rect.adjusted(padding, 0, -padding, 0),
                   orientation() == Qt::Vertical ? Qt::AlignLeft : Qt::AlignHCenter);
    }

private:
    const Model &m_model;
};

GradebookView::GradebookView() : m_model(new Model(this))
{
    setAccessibleName(tr("Marks by student and lesson"));
    setAccessibleDescription(tr("The arrows move between cells, and Enter opens one."));
    setHorizontalHeader(new Header(Qt::Horizontal, *m_model));
    setVerticalHeader(new Header(Qt::Vertical, *m_model));
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    updateSectionSizes();
    connect(&Theme::instance(), &Theme::changed, this, &GradebookView::updateSectionSizes);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex &index) { emit cellActivated(index.row(), index.column() - 1); });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int section) {
        if (section > 0)
            emit columnActivated(section - 1);
    });
}

void GradebookView::setGradebook(const Gradebook &gradebook)
{
    const int row = std::max(0, currentIndex().row());
    const int column = currentIndex().isValid() ? currentIndex().column() : 1;
    const QPoint scrollPosition(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_model->setGradebook(gradebook);
    updateSectionSizes();
    setCurrentIndex(
        m_model->index(std::min(row, m_model->rowCount({}) - 1), std::min(column, m_model->columnCount({}) - 1)));
    horizontalScrollBar()->setValue(scrollPosition.x());
    verticalScrollBar()->setValue(scrollPosition.y());
}

const Gradebook &GradebookView::getGradebook() const
{
    return m_model->getGradebook();
}

QSize GradebookView::minimumSizeHint() const
{
    return {Theme::px(600), 3 * Header::computeRowHeight()};
}

void GradebookView::updateSectionSizes()
{
    const QFontMetrics noteMetrics(Theme::font(14));
    verticalHeader()->setDefaultSectionSize(Header::computeRowHeight());
    horizontalHeader()->setDefaultSectionSize(noteMetrics.horizontalAdvance("00/00 - weight 0,0") + Theme::px(20));
    setColumnWidth(0, QFontMetrics(Theme::font(17, QFont::Bold)).horizontalAdvance(tr("Mean")) + Theme::px(36));
    updateGeometries();
}

void GradebookView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && currentIndex().isValid())
        emit cellActivated(currentIndex().row(), getCurrentColumnIndex());
    else if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        QTableView::keyPressEvent(event);
    else
        event->ignore();
}

void GradebookView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    emit currentCellChanged();
}

} // namespace duelo
