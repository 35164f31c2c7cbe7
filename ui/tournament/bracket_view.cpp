#include "ui/tournament/bracket_view.h"

#include "ui/tournament/bout_card.h"
#include "ui/widgets/art_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/surface.h"

#include <QPainter>

namespace duelo {
namespace {

constexpr int RoundsInView = 3;

} // namespace

int BracketView::partCount(const Tournament &tournament)
{
    return tournament.getRoundCount() <= RoundsInView
               ? 1
               : static_cast<int>(tournament.getRoundBouts(RoundsInView - 1).size()) + 1;
}

int BracketView::partOf(const Tournament &tournament, const Bout &bout)
{
    if (bout.getRound() >= tournament.getRoundCount() - RoundsInView)
        return partCount(tournament) - 1;
    const int place = bout.getNumber() - tournament.getRoundBouts(bout.getRound()).first().getNumber();
    return place >> (RoundsInView - 1 - bout.getRound());
}

BracketView::BracketView(const Tournament &tournament, int part)
{
    const bool closing = part == partCount(tournament) - 1;
    const int rounds = std::min(RoundsInView, tournament.getRoundCount());
    const int firstRound = closing ? tournament.getRoundCount() - rounds : 0;
    const int rows = 1 << (rounds - 1);
    const std::optional<Bout> next = tournament.findNextBout();

    auto *grid = new Grid(40, 6);
    QHash<int, BoutCard *> cards;
    QList<Bout> earlier;
    for (int column = 0; column < rounds; ++column) {
        const QString name = tournament.getRoundName(firstRound + column);
        auto *heading = new OneLineLabel(name, 16, QFont::Bold, Tone::Muted);
        grid->addWidget(heading->centred(), 0, column);
        grid->setColumnStretch(column, 4);
        const int count = rows >> column;
        const QList<Bout> bouts = tournament.getRoundBouts(firstRound + column).mid(closing ? 0 : part * count, count);
        for (int place = 0; place < count; ++place) {
            const int number = bouts[place].getNumber();
            auto *card = new BoutCard(bouts[place], name, next && next->getNumber() == number);
            connect(card, &Button::clicked, this, [this, number] { emit pressed(number); });
            cards.insert(number, card);
            grid->addWidget(card, 1 + (place << column), column, 1 << column, 1, Qt::AlignVCenter);
            for (const Bout &source : earlier.mid(2 * place, 2))
                m_links.append({cards[source.getNumber()], card, source.getWinner().has_value()});
        }
        earlier = bouts;
    }
    QWidget *end = prize(earlier.first(), closing);
    m_links.append({cards[earlier.first().getNumber()], end, earlier.first().getWinner().has_value()});
    grid->addWidget(end, 1, rounds, rows, 1, Qt::AlignVCenter);
    grid->setColumnStretch(rounds, 3);
    for (int row = 1; row <= rows; ++row)
        grid->setRowStretch(row, 1);
    setLayout(grid);
}

QWidget *BracketView::prize(const Bout &last, bool isFinal)
{
    auto *name =
        new OneLineLabel(last.getWinner() ? last.getWinner()->getNickname() : "?", 24, QFont::ExtraBold, Tone::Gold);
    auto *plate = new Surface(
        Tone::Shade, 14, 4,
        {{ArtView::symbol(isFinal ? "trophy" : "flag", isFinal ? 110 : 64), 0, Qt::AlignHCenter}, name->centred()});
    plate->setOutline(last.getWinner() ? Tone::Gold : Tone::Line);
    if (!isFinal)
        plate->column()->addWidget((new Label(tr("goes on"), 15, QFont::Medium, Tone::Muted))->centred());
    return plate;
}

void BracketView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool settled : {false, true}) {
        painter.setPen(QPen(Theme::color(settled ? Tone::Gold : Tone::Line), Theme::px(settled ? 4 : 2), Qt::SolidLine,
                            Qt::FlatCap, Qt::RoundJoin));
        for (const Link &link : std::as_const(m_links)) {
            const QPoint from(link.from->geometry().right(), link.from->geometry().center().y());
            QPoint to(link.to->x(), link.to->geometry().center().y());
            if (std::abs(to.y() - from.y()) < Theme::px(4))
                to.setY(from.y());
            const int bend = (from.x() + to.x()) / 2;
            if (link.settled == settled)
                painter.drawPolyline(QPolygon({from, QPoint(bend, from.y()), QPoint(bend, to.y()), to}));
        }
    }
}

} // namespace duelo
