#include "ui/widgets/label.h"

#include "ui/theme/shapes.h"

#include <QPainter>

namespace duelo {
namespace {

/** The least size, in pixels, that a one-line label shrinks to. */
constexpr int Smallest = 9;

} // namespace

Label::Label(const QString &text, qreal size, QFont::Weight weight, Tone tone)
    : m_size(size), m_weight(weight), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
    remeasure();
    connect(&Theme::instance(), &Theme::changed, this, &Label::remeasure);
}

void Label::remeasure()
{
    m_font = Theme::font(m_size, m_weight);
    updateGeometry();
    update();
}

void Label::setTextSize(qreal size)
{
    if (size == m_size)
        return;
    m_size = size;
    remeasure();
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Label::setTag(Tone background)
{
    m_tag = background;
    setAlignment(Qt::AlignCenter);
    remeasure();
}

void Label::setShrinks(bool shrinks)
{
    m_shrinks = shrinks;
    remeasure();
}

Label *Label::centred()
{
    setAlignment(Qt::AlignCenter);
    return this;
}

void Label::setTextOrHide(const QString &text)
{
    setText(text);
    setHidden(text.isEmpty());
}

const TextBlock &Label::block() const
{
    m_block.set(text(), m_font);
    return m_block;
}

const TextBlock &Label::fittedBlock() const
{
    const int room = width() - padding().width();
    const int needed = block().naturalSize().width();
    if (!m_shrinks || needed <= room)
        return m_block;

    QFont font = m_font;
    for (int size = std::max(Smallest, m_font.pixelSize() * room / needed); size >= Smallest; --size) {
        font.setPixelSize(size);
        m_shrunk.set(text(), font);
        if (m_shrunk.naturalSize().width() <= room)
            break;
    }
    return m_shrunk;
}

QSize Label::padding() const
{
    return m_tag ? QSize(m_font.pixelSize() * 3 / 2, m_font.pixelSize() * 2 / 3) : QSize(0, 0);
}

bool Label::isClipped() const
{
    const int room = width() - padding().width();
    return fittedBlock().sizeFor(room).height() > height() || fittedBlock().minimumWidth() > room;
}

QSize Label::sizeHint() const
{
    return (m_shrinks ? block().naturalSize() : block().sizeFor(Theme::px(1000))) + padding();
}

QSize Label::minimumSizeHint() const
{
    const QSize natural = block().naturalSize();
    return QSize(m_shrinks ? std::min(natural.width(), natural.width() * (Smallest + 1) / m_font.pixelSize())
                           : block().minimumWidth(),
                 natural.height()) +
           padding();
}

int Label::heightForWidth(int width) const
{
    return (m_shrinks ? block().naturalSize() : block().sizeFor(width - padding().width())).height() +
           padding().height();
}

void Label::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_tag && !text().isEmpty())
        fillRounded(painter, rect(), m_font.pixelSize() * 0.85, Theme::color(*m_tag));
    const int side = padding().width() / 2;
    fittedBlock().draw(painter, QRect(side, 0, width() - padding().width(), height()), alignment(), m_tone);
}

} // namespace duelo
