#include "ui/bank/source_view.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace duelo {
namespace {

/** The start of `line`, with tabs as spaces. Longer text would not fit a row, and would be slow to elide. */
QString getVisibleSourceText(const SourceLine &line)
{
    constexpr int MaxLength = 240;
    return line.getText().left(MaxLength).replace(u'\t', "    ");
}

} // namespace

class SourceView::Model : public QAbstractListModel {
public:
    explicit Model(SourceView &view) : QAbstractListModel(&view), m_view(view) {}

    using QAbstractListModel::beginResetModel;
    using QAbstractListModel::endResetModel;

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_view.m_lines.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const SourceLine &line = m_view.m_lines.at(index.row());
        if (role == Qt::AccessibleTextRole)
            return SourceView::tr("Line %1, %2: %3")
                .arg(QString::number(line.getNumber()), getRoleName(m_view.getRole(line)), getVisibleSourceText(line));
        return role == Qt::DisplayRole ? getVisibleSourceText(line) : QVariant();
    }

private:
    SourceView &m_view;
};

class SourceView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(SourceView &view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return {Theme::px(100), QFontMetrics(Theme::font(14)).height() + Theme::px(5)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const SourceLine &line = m_view.m_lines.at(index.row());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const std::optional<SourceLine> current = m_view.getCurrentLine();
        const int gap = Theme::px(6);
        painter->save();
        if (isSelected)
            fillRounded(*painter, option.rect, gap, Theme::color(Tone::Card));
        else if (current && line.getQuestionLine() > 0 && line.getQuestionLine() == current->getQuestionLine())
            painter->fillRect(option.rect, Theme::color(Tone::Panel));
        if (std::ranges::binary_search(m_view.m_outlinedIndexes, index.row()))
            strokeRounded(*painter, option.rect, gap, Tone::Gold, 1);

        const QFont smallFont = Theme::font(12, QFont::Bold);
        QRect box = option.rect;
        box.setWidth(gap + QFontMetrics(smallFont).horizontalAdvance(
                               QString(QString::number(m_view.m_lines.constLast().getNumber()).size(), u'0')));
        drawText(*painter, box, Qt::AlignVCenter | Qt::AlignRight, QString::number(line.getNumber()), smallFont,
                 isSelected ? Tone::Ink : Tone::Muted);
        const QString text = getVisibleSourceText(line);
        const LineRole role = m_view.getRole(line);
        box.setRect(box.right() + gap, box.top(), getTagWidth(smallFont), box.height());
        if (!text.trimmed().isEmpty())
            paintTag(*painter, box.adjusted(0, Theme::px(2), 0, -Theme::px(2)), role, smallFont);

        box.setCoords(box.right() + gap, box.top(), option.rect.right() - gap, box.bottom());
        if (std::ranges::binary_search(m_view.m_errorLines, line.getNumber())) {
            Art::draw(*painter, Art::symbol("warning"),
                      QRect(box.right() - box.height(), box.top(), box.height(), box.height()));
            box.setRight(box.right() - box.height());
        }
        const QFont font = Theme::font(14, role == LineRole::Statement ? QFont::Bold : QFont::Medium);
        const Tone tone = getRoleTone(role) == Tone::Sunken ? Tone::Muted : Tone::Text;
        drawText(*painter, box, Qt::AlignVCenter, QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()),
                 font, isSelected ? Tone::Ink : tone);
        painter->restore();
    }

private:
    int getTagWidth(const QFont &font) const
    {
        if (std::exchange(m_measuredFont, font) != font) {
            m_tagWidth = 0;
            for (const LineRole role : AssignableRoles)
                m_tagWidth = std::max(m_tagWidth, QFontMetrics(font).horizontalAdvance(getRoleName(role)));
        }
        return m_tagWidth + Theme::px(12);
    }

    static void paintTag(QPainter &painter, const QRect &box, LineRole role, const QFont &font)
    {
        const Tone tone = getRoleTone(role);
        fillRounded(painter, box, Theme::px(6), Theme::color(tone));
        drawText(painter, box, Qt::AlignCenter, getRoleName(role), font,
                 tone == Tone::Sunken ? Tone::Muted : Tone::Ink);
    }

    SourceView &m_view;
    mutable QFont m_measuredFont;
    mutable int m_tagWidth = 0;
};

QString SourceView::getRoleName(LineRole role)
{
    // In the order of LineRole.
    static constexpr std::array Names{QT_TR_NOOP("Unused"),  QT_TR_NOOP("Statement"), QT_TR_NOOP("Alternative"),
                                      QT_TR_NOOP("Correct"), QT_TR_NOOP("Key"),       QT_TR_NOOP("Explanation"),
                                      QT_TR_NOOP("Topic"),   QT_TR_NOOP("Markup")};
    return tr(Names.at(std::to_underlying(role)));
}

Tone SourceView::getRoleTone(LineRole role)
{
    // In the order of LineRole.
    static constexpr std::array Tones{Tone::Sunken, Tone::Blue, Tone::Lilac,  Tone::Right,
                                      Tone::Gold,   Tone::Cyan, Tone::Orange, Tone::Sunken};
    return Tones.at(std::to_underlying(role));
}

SourceView::SourceView() : m_model(new Model(*this))
{
    setAccessibleName(tr("Lines of the file"));
    setAccessibleDescription(tr("The keys 1 to 7 set the role of the selected lines."));
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&Theme::instance(), &Theme::changed, this, &SourceView::doItemsLayout);
}

void SourceView::setBank(const QuestionBank &bank)
{
    m_errorLines.clear();
    for (const Problem &problem : bank.getProblems()) {
        if (problem.isError())
            m_errorLines.append(problem.getLine());
    }
    if (bank.getSourceLines().size() == m_lines.size()) {
        m_lines = bank.getSourceLines();
        viewport()->update();
        return;
    }
    m_model->beginResetModel();
    m_lines = bank.getSourceLines();
    m_model->endResetModel();
    setCurrentIndex(m_model->index(0));
}

void SourceView::setRoleOverrides(const QMap<int, LineRole> &overrides)
{
    m_overrides = overrides;
    viewport()->update();
}

void SourceView::setOutlinedIndexes(const QList<int> &indexes)
{
    m_outlinedIndexes = indexes;
    viewport()->update();
}

QList<int> SourceView::getSelectedIndexes() const
{
    QList<int> indexes;
    for (const QModelIndex &index : selectedIndexes())
        indexes.append(index.row());
    return indexes;
}

std::optional<SourceLine> SourceView::getCurrentLine() const
{
    return currentIndex().isValid() ? std::optional(m_lines.at(currentIndex().row())) : std::nullopt;
}

void SourceView::selectLine(int number)
{
    const QList<SourceLine> &lines = m_lines;
    const auto row = std::ranges::lower_bound(lines, number, {}, &SourceLine::getNumber) - lines.begin();
    const QModelIndex index = m_model->index(static_cast<int>(std::min(row, lines.size() - 1)));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    constexpr int ContextRowCount = 2;
    scrollTo(m_model->index(std::max(index.row() - ContextRowCount, 0)), PositionAtTop);
}

void SourceView::keyPressEvent(QKeyEvent *event)
{
    const int roleIndex = event->key() - Qt::Key_1;
    const bool isText = !event->text().isEmpty() && event->text().front().isPrint();
    if (roleIndex >= 0 && std::cmp_less(roleIndex, AssignableRoles.size()))
        emit roleRequested(AssignableRoles.at(roleIndex));
    else if (isText && event->key() != Qt::Key_Space && !event->matches(QKeySequence::SelectAll))
        event->ignore();
    else
        QListView::keyPressEvent(event);
}

void SourceView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    viewport()->update();
    emit currentLineChanged();
}

} // namespace duelo
