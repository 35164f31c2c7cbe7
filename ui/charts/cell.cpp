#include "ui/charts/cell.h"

#include "ui/theme/art.h"
#include "ui/theme/shapes.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace duelo {

Cell::Cell(const QString &text, const QString &note) : m_text(text.simplified()), m_note(note.simplified()) {}

Cell Cell::person(const QString &nickname, const QString &note)
{
    Cell cell(nickname, note);
    cell.m_isPerson = true;
    return cell;
}

Cell Cell::share(Tally answers, bool counts)
{
    Cell cell(answers.formatPercent(),
              counts && answers.getTotalCount() > 0
                  ? QString("%1/%2").arg(answers.getCorrectCount()).arg(answers.getTotalCount())
                  : QString());
    cell.m_share = answers;
    if (answers.getTotalCount() > 0)
        cell.m_rank = answers.getCorrectRatio();
    return cell.toned(Tone::Right);
}

Cell Cell::tick(bool ticked)
{
    Cell cell;
    cell.m_ticked = ticked;
    cell.m_rank = ticked ? 0 : 1;
    cell.m_meaning = ticked ? tr("Ticked") : tr("Not ticked");
    return cell;
}

Cell Cell::marked(const QString &symbol, const QString &meaning) const
{
    Cell cell = *this;
    cell.m_symbol = symbol;
    cell.m_meaning = meaning;
    return cell;
}

Cell Cell::toned(Tone tone) const
{
    Cell cell = *this;
    cell.m_tone = tone;
    return cell;
}

Cell Cell::ranked(double rank) const
{
    Cell cell = *this;
    cell.m_rank = rank;
    return cell;
}

QString Cell::spoken() const
{
    QStringList parts = {m_meaning, m_text, m_note};
    parts.removeAll(QString());
    return parts.join(", ");
}

void Cell::paintMark(QPainter &painter, const QRect &box) const
{
    if (m_ticked) {
        const QRect square = box.adjusted(Theme::px(3), Theme::px(3), -Theme::px(3), -Theme::px(3));
        fillRounded(painter, square, Theme::px(7), Theme::color(*m_ticked ? Tone::Gold : Tone::Shade));
        if (*m_ticked)
            Art::draw(painter, "controls/tick", square);
        else
            strokeRounded(painter, square, Theme::px(7), Tone::Line, 2);
    } else if (m_isPerson) {
        int sum = 0;
        for (const QChar letter : m_text)
            sum += letter.unicode();
        fillRounded(painter, box, box.height(), Theme::color(Theme::badge(sum % 4)));
        const qsizetype initial = QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, m_text).toNextBoundary();
        drawText(painter, box, Qt::AlignCenter, m_text.left(initial).toUpper(), Theme::font(15, QFont::ExtraBold),
                 Tone::Ink);
    } else {
        Art::draw(painter, Art::symbol(m_symbol), box);
    }
}

void Cell::paintBar(QPainter &painter, const QRect &box) const
{
    QRect rest = box;
    if (!m_note.isEmpty()) {
        const QFontMetrics metrics(Theme::font(14));
        rest.setRight(rest.right() - std::max(metrics.horizontalAdvance("000/000"), metrics.horizontalAdvance(m_note)));
        drawText(painter, box.adjusted(rest.width(), 0, 0, 0), Qt::AlignVCenter, m_note, Theme::font(14), Tone::Muted);
    }
    painter.setFont(Theme::font(16, QFont::Bold));
    painter.setPen(Theme::color(Tone::Text));
    const int figure = painter.fontMetrics().horizontalAdvance("100%");
    painter.drawText(QRect(rest.left(), rest.top(), figure, rest.height()), Qt::AlignRight | Qt::AlignVCenter, m_text);
    const qreal height = Theme::px(14);
    const int gap = Theme::px(8);
    QRectF bar(rest.left() + figure + gap, rest.center().y() + 1 - height / 2, rest.width() - figure - 2 * gap, height);
    if (m_share->getTotalCount() == 0 || bar.width() < height)
        return;
    fillRounded(painter, bar, height, Theme::color(Tone::Shade));
    if (Theme::looks().highContrast())
        strokeRounded(painter, bar, height, Tone::Line, 1);
    bar.setWidth(bar.width() * m_share->getCorrectRatio());
    fillRounded(painter, bar, height, Theme::color(m_tone));
}

void Cell::paint(QPainter &painter, QRect box, Qt::Alignment alignment) const
{
    if (m_share) {
        paintBar(painter, box);
        return;
    }
    if (m_ticked || m_isPerson || !m_symbol.isEmpty()) {
        const int side = Theme::px(30);
        paintMark(painter, {box.left(), box.top() + (box.height() - side) / 2, side, side});
        box.setLeft(box.left() + side + Theme::px(10));
        alignment = Qt::AlignLeft;
    }
    const QFont first = Theme::font(17, m_isPerson || m_tone != Tone::Text ? QFont::Bold : QFont::Medium);
    const QFont second = Theme::font(14);
    const int height = QFontMetrics(first).height() + (m_note.isEmpty() ? 0 : QFontMetrics(second).height());
    int top = box.top() + (box.height() - height) / 2;
    const auto write = [&](const QString &text, const QFont &font, Tone tone) {
        const QFontMetrics metrics(font);
        drawText(painter, QRect(box.left(), top, box.width(), metrics.height()), static_cast<int>(alignment),
                 metrics.elidedText(text, Qt::ElideRight, box.width()), font, tone);
        top += metrics.height();
    };
    write(m_text, first, m_tone);
    write(m_note, second, Tone::Muted);
}

} // namespace duelo
