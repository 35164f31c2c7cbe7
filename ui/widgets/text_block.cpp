#include "ui/widgets/text_block.h"

#include "core/render/blocks/line_wrapping.h"

#include <QPainter>
#include <QtMath>

namespace duelo {

void TextBlock::set(const QString &text, const QFont &font)
{
    if (text == m_typed && font == m_font)
        return;
    m_typed = text;
    m_font = font;
    QString shown = QString(text).replace('\t', "    ").remove('\r');

    m_layout.setText(shown.replace('\n', QChar::LineSeparator));
    m_layout.setFont(font);
    m_layout.setCacheEnabled(true);
    m_laidOutWidth = -1;
    m_sizes.clear();
}

void TextBlock::layOut(int width) const
{
    if (width == m_laidOutWidth)
        return;
    m_laidOutWidth = width;
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    // Only when it may not break inside words does the layout measure the longest of them.
    option.setWrapMode(width == Unbounded ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    m_layout.setTextOption(option);
    const QSizeF size = wrapLines(m_layout, std::max(width, 1));
    // One pixel more, so that the text still fits when it is given exactly the width that it asked for.
    m_sizes.insert(width, {std::min(width, qCeil(size.width()) + 1), qCeil(size.height())});
    if (width == Unbounded)
        m_minimumWidth = qCeil(m_layout.minimumWidth()) + 1;
}

int TextBlock::wrappingWidth(int width) const
{
    // Each layout shapes the text again, so all the widths at which nothing wraps share one.
    return width == Unbounded || width >= naturalSize().width() ? Unbounded : width;
}

QSize TextBlock::sizeFor(int width) const
{
    if (m_typed.isEmpty())
        return {0, 0};
    width = wrappingWidth(width);
    if (!m_sizes.contains(width))
        layOut(width);
    return m_sizes.value(width);
}

int TextBlock::minimumWidth() const
{
    constexpr int LongestWordInEms = 8;
    return naturalSize().isEmpty()
               ? 0
               : std::min({m_minimumWidth, naturalSize().width(), LongestWordInEms * m_font.pixelSize()});
}

void TextBlock::draw(QPainter &painter, const QRect &box, Qt::Alignment alignment, Tone tone) const
{
    if (m_typed.isEmpty())
        return;

    layOut(wrappingWidth(box.width()));
    const int spare = box.height() - sizeFor(box.width()).height();
    const int top = box.top() + (alignment.testFlag(Qt::AlignVCenter) ? std::max(0, spare / 2) : 0);
    const qreal share = alignment.testFlag(Qt::AlignHCenter) ? 0.5 : alignment.testFlag(Qt::AlignRight) ? 1 : 0;
    painter.setPen(Theme::color(tone));
    for (int n = 0; n < m_layout.lineCount(); ++n) {
        const QTextLine line = m_layout.lineAt(n);
        line.draw(&painter, QPointF(box.left() + qRound(share * (box.width() - line.naturalTextWidth())), top));
    }
}

} // namespace duelo
