#include "ui/bank/question_list.h"

#include "core/content/blocks.h"
#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace duelo {
namespace {

constexpr int KeyRole = Qt::UserRole;
constexpr int SymbolRole = Qt::UserRole + 1;
constexpr int NumberRole = Qt::UserRole + 2;

QString onOneLine(const QString &text)
{
    return formatSummaryText(text).left(400);
}

QString keyOnOneLine(const DraftQuestion &draft)
{
    QStringList texts;
    for (const Alternative &alternative : draft.getAlternatives()) {
        if (alternative.isRight())
            texts.append(onOneLine(alternative.getText()));
    }
    return texts.join(" + ");
}

/** Paints text on two lines, ending in an ellipsis if there is more. */
void drawTwoLines(QPainter &painter, const QRect &box, const QString &text)
{
    QTextLayout layout(text, painter.font());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(box.width());
    const int cut = first.textLength();
    layout.endLayout();
    const QString rest = painter.fontMetrics().elidedText(text.mid(cut), Qt::ElideRight, box.width());
    painter.drawText(box, Qt::AlignVCenter, rest.isEmpty() ? text : text.left(cut) + '\n' + rest);
}

} // namespace

class QuestionList::Model : public QAbstractListModel {
public:
    Model(Lookup lookup, QObject *parent) : QAbstractListModel(parent), m_lookup(std::move(lookup)) {}

    const QList<int> &indices() const { return m_indices; }

    void setIndices(const QList<int> &indices)
    {
        beginResetModel();
        m_indices = indices;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_indices.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role < KeyRole))
            return {};
        const QString number = QString::number(m_indices[index.row()] + 1);
        if (role == NumberRole)
            return number;
        const DraftQuestion draft = m_lookup(m_indices[index.row()]);
        const QString statement =
            draft.getStatement().isEmpty() ? QuestionList::tr("New question") : onOneLine(draft.getStatement());
        if (role == Qt::DisplayRole)
            return statement;
        if (role == SymbolRole)
            return draft.validate().isEmpty() ? "right" : "warning";
        if (!draft.isValid()) {
            const QString fault = QuestionList::tr("Unfinished");
            return role == KeyRole ? fault : QString("%1. %2 %3").arg(number, statement, fault);
        }
        const QString key = keyOnOneLine(draft);
        return role == KeyRole ? key : QuestionList::tr("%1. %2 Right answer: %3").arg(number, statement, key);
    }

private:
    Lookup m_lookup;
    QList<int> m_indices;
};

class QuestionList::Cards : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {Theme::px(100),
                2 * QFontMetrics(titleFont()).lineSpacing() + QFontMetrics(keyFont()).height() + Theme::px(22)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(Theme::px(5), Theme::px(5), -Theme::px(5), 0);
        painter->save();
        fillRounded(*painter, card, Theme::px(12), Theme::color(selected ? Tone::Card : Tone::Panel));
        if (!selected && Theme::looks().highContrast())
            strokeRounded(*painter, card, Theme::px(12), Tone::Line, 1);

        const QString number = index.data(NumberRole).toString();
        const int pad = Theme::px(8);
        painter->setFont(Theme::font(13, QFont::ExtraBold));
        const int side = painter->fontMetrics().height() + Theme::px(14);
        const QRect badge(card.left() + pad, card.center().y() - side / 2,
                          std::max(side, painter->fontMetrics().horizontalAdvance(number) + pad), side);
        fillRounded(*painter, badge, side * 0.28, Theme::color(Theme::badge(index.row() % 4)));
        painter->setPen(Theme::color(Tone::Ink));
        painter->drawText(badge, Qt::AlignCenter, number);

        QRect text(QPoint(badge.right() + Theme::px(10), card.top() + Theme::px(6)),
                   QPoint(card.right() - pad, card.bottom() - Theme::px(7)));
        const int keyHeight = QFontMetrics(keyFont()).height();
        painter->setFont(titleFont());
        painter->setPen(Theme::color(selected ? Tone::Ink : Tone::Text));
        drawTwoLines(*painter, text.adjusted(0, 0, 0, -keyHeight), index.data().toString());

        text.setTop(text.bottom() - keyHeight + 1);
        Art::draw(*painter, Art::symbol(index.data(SymbolRole).toString()),
                  {text.topLeft(), QSize(keyHeight, keyHeight)});
        text.setLeft(text.left() + keyHeight + Theme::px(5));
        const QString key =
            QFontMetrics(keyFont()).elidedText(index.data(KeyRole).toString(), Qt::ElideRight, text.width());
        drawText(*painter, text, Qt::AlignVCenter, key, keyFont(), selected ? Tone::Code : Tone::Muted);
        painter->restore();
    }

private:
    static QFont titleFont() { return Theme::font(15, QFont::DemiBold); }
    static QFont keyFont() { return Theme::font(13); }
};

QuestionList::QuestionList(Lookup lookup) : m_model(new Model(std::move(lookup), this))
{
    setAccessibleName(tr("List of questions"));
    setModel(m_model);
    setItemDelegate(new Cards(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&Theme::instance(), &Theme::changed, this, &QuestionList::doItemsLayout);
    connect(this, &QuestionList::chosen, viewport(), qOverload<>(&QWidget::update));
}

const QList<int> &QuestionList::indices() const
{
    return m_model->indices();
}

void QuestionList::present(const QList<int> &indices, int wanted)
{
    m_model->setIndices(indices);
    if (indices.isEmpty()) {
        emit chosen(-1);
        return;
    }
    const qsizetype row = std::lower_bound(indices.begin(), indices.end(), wanted) - indices.begin();
    // setCurrentIndex() would extend the selection while Shift or Ctrl is held, as in a shortcut.
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(std::min(row, indices.size() - 1))),
                                      QItemSelectionModel::ClearAndSelect);
}

QList<int> QuestionList::getSelectedIndexes() const
{
    QList<int> indexes;
    for (const QItemSelectionRange &range : selectionModel()->selection())
        indexes += indices().sliced(range.top(), range.height());
    std::ranges::sort(indexes);
    return indexes.isEmpty() && selected() >= 0 ? QList{selected()} : indexes;
}

void QuestionList::selectIndexes(const QList<int> &indexes)
{
    QItemSelection selection;
    for (int row = 0; row < indices().size(); ++row) {
        if (!std::ranges::binary_search(indexes, indices()[row]))
            continue;
        const bool extendsRange = !selection.isEmpty() && selection.last().bottom() == row - 1;
        const int firstRow = extendsRange ? selection.takeLast().top() : row;
        selection.select(m_model->index(firstRow), m_model->index(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void QuestionList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void QuestionList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (current.isValid())
        emit chosen(indices()[current.row()]);
}

} // namespace duelo
