#include "ui/blocks/block_view.h"

#include "ui/theme/shapes.h"
#include "ui/widgets/surface.h"
#include "ui/window/dialog.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace duelo {

BlockView::BlockView(qreal size, QFont::Weight weight, Tone tone) : m_weight(weight), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextSize(size);
    setMaxContentHeight(Theme::px(400));
    connect(&Theme::instance(), &Theme::changed, this, &QWidget::updateGeometry);
}

void BlockView::showEnlarged(QWidget *owner, const QList<BlockText> &figures, qsizetype first)
{
    if (figures.isEmpty())
        return;
    constexpr int EnlargedTextSize = 48;
    auto *view = new BlockView(EnlargedTextSize, QFont::Medium, Tone::Ink);
    view->m_isEnlarged = true;
    view->m_content = figures.at(first);
    view->setText(view->m_content.getRawText());
    view->setTextSize(EnlargedTextSize);
    view->setMaxContentHeight(owner->window()->height() - Theme::px(190));
    view->setFocusPolicy(Qt::TabFocus);
    auto *card = new Surface(Tone::Card, 12, view);

    auto *dialog = new Dialog(owner, {}, tr("Enlarged picture"));
    if (first + 1 < figures.size())
        dialog->addButton(tr("Next picture"), Button::Look::Plain, [=] { showEnlarged(owner, figures, first + 1); });
    dialog->openToRead(QWIDGETSIZE_MAX / 100, card);
}

void BlockView::setContent(const QString &rawText, const Pictures &pictures, const QString &language)
{
    m_content.setText(rawText, pictures, language);
    setText(m_content.getAccessibleText());
    updateGeometry();
    update();
}

void BlockView::setTextSize(qreal size)
{
    m_content.setSize(size, m_weight);
    updateGeometry();
    update();
}

void BlockView::setMaxContentHeight(int height)
{
    m_content.setMaxHeight(height);
    updateGeometry();
}

qreal BlockView::getFigureArea(int width) const
{
    const BlockLayout layout = m_content.getLayout(width, m_tone);
    qreal area = 0;
    for (const qsizetype figure : layout.getFigureIndexes())
        area += layout.getBlockRect(figure).width() * layout.getBlockRect(figure).height();
    return area;
}

QSize BlockView::sizeHint() const
{
    return minimumSizeHint();
}

QSize BlockView::minimumSizeHint() const
{
    return {m_content.isProse() ? 0 : qCeil(m_content.getLayout(Theme::px(1000), m_tone).getMinWidth()), 0};
}

int BlockView::heightForWidth(int width) const
{
    return qCeil(m_content.getLayout(width, m_tone).getSize().height());
}

QPoint BlockView::getContentOrigin() const
{
    const QSize freeSpace = size() - m_content.getLayout(width(), m_tone).getSize().toSize();
    return {m_isEnlarged ? std::max(0, freeSpace.width() / 2) : 0, std::max(0, freeSpace.height() / 2)};
}

void BlockView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const BlockLayout layout = m_content.getLayout(width(), m_tone);
    layout.paint(painter, getContentOrigin());
    for (const qsizetype figure : m_isEnlarged ? QList<qsizetype>() : layout.getFigureIndexes()) {
        // The icon is outside the figure, so it covers none of it.
        const int side = Theme::px(26);
        const QRect box = layout.getBlockRect(figure).toRect().translated(getContentOrigin());
        const QRect iconRect(box.right() + side / 3, box.bottom() - side, side, side);
        if (iconRect.right() >= width())
            continue;
        fillRounded(painter, iconRect, side / 4.0, Theme::color(Tone::Chip));
        drawText(painter, iconRect, Qt::AlignCenter, "+", Theme::font(18, QFont::Bold), Tone::Code);
    }
}

void BlockView::mousePressEvent(QMouseEvent *event)
{
    const BlockLayout layout = m_content.getLayout(width(), m_tone);
    const QList<qsizetype> figures = m_isEnlarged ? QList<qsizetype>() : layout.getFigureIndexes();
    for (qsizetype n = 0; n < figures.size(); ++n) {
        if (layout.getBlockRect(figures[n])
                .adjusted(0, 0, Theme::px(36), 0)
                .contains(event->position() - getContentOrigin())) {
            showEnlarged(this, m_content.getFigures(), n);
            return;
        }
    }
    event->ignore();
}

void BlockView::focusInEvent(QFocusEvent * /*event*/)
{
    update();
}

void BlockView::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

} // namespace duelo
