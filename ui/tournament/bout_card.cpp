#include "ui/tournament/bout_card.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>

namespace duelo {
namespace {

constexpr int StateSize = 13;

/** Already large, and the text-size setting would push the fourth card out of the window. */
int sidePixels()
{
    return Theme::px(31);
}

} // namespace

BoutCard::BoutCard(Bout bout, const QString &roundName, bool isNext)
    : Button({}, Look::Tile), m_bout(std::move(bout)), m_isNext(isNext)
{
    setAccessibleName(QString("%1: %2 × %3").arg(roundName, sideName(0), sideName(1)));
    const std::optional<Entrant> winner = m_bout.getWinner();
    setAccessibleDescription(winner ? tr("%1. %2 goes on.").arg(caption(), winner->getNickname()) : caption());
    if (isNext) {
        setLook(Look::Main);
        // A Main button's corners follow its text size; these match those of the other cards.
        setTextSize(12.5);
    }
}

QString BoutCard::sideName(int side) const
{
    if (m_bout.getEntrant(side))
        return m_bout.getEntrant(side)->getNickname();
    return m_bout.getState() == Bout::State::Bye ? QString("–") : tr("to be decided");
}

QString BoutCard::caption() const
{
    return m_isNext && m_bout.getState() == Bout::State::Ready ? tr("Up next") : m_bout.getStateText();
}

int BoutCard::contentHeight(int /*width*/) const
{
    return 2 * sidePixels() * 6 / 5 + Theme::font(StateSize).pixelSize() * 6 / 5 + Theme::px(18);
}

void BoutCard::paintSide(QPainter &painter, QRect box, int side, Tone ink) const
{
    const bool won = m_bout.getWinningSide() == side;
    const bool known = m_bout.getEntrant(side).has_value();
    const bool lost = known && m_bout.getWinningSide() && !won;
    if (won) {
        const int mark = Theme::px(28);
        Art::draw(painter, Art::symbol("right"), {box.right() - mark, box.center().y() - mark / 2, mark, mark});
        box.setRight(box.right() - mark - Theme::px(4));
    }
    QFont font = Theme::font(18, known && !lost ? QFont::ExtraBold : QFont::Medium);
    if (known)
        font.setPixelSize(sidePixels());
    font.setStrikeOut(lost);
    const QString name = sideName(side);
    const int fitting = font.pixelSize() * box.width() / (QFontMetrics(font).horizontalAdvance(name) + Theme::px(8));
    font.setPixelSize(std::clamp(fitting, font.pixelSize() * 11 / 20, font.pixelSize()));
    drawText(painter, box, Qt::AlignVCenter | Qt::TextDontClip,
             QFontMetrics(font).elidedText(name, Qt::ElideRight, box.width()), font,
             ink == Tone::Text && (lost || !known) ? Tone::Muted : ink);
}

void BoutCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Tone ink = paintFace(painter);
    QRect line = rect().adjusted(Theme::px(16), Theme::px(7), -Theme::px(14), -Theme::px(11));
    const int bottom = line.bottom();
    painter.setFont(Theme::font(StateSize, QFont::Bold));
    painter.setPen(Theme::color(ink == Tone::Text ? (m_bout.isOpen() ? Tone::Gold : Tone::Muted) : ink));
    line.setHeight(painter.fontMetrics().height());
    painter.drawText(line, Qt::AlignVCenter, caption());
    const int height = (bottom - line.bottom()) / SeatCount;
    for (int side = 0; side < SeatCount; ++side)
        paintSide(painter, {line.left(), line.bottom() + 1 + side * height, line.width(), height}, side, ink);
}

} // namespace duelo
