#pragma once

#include "core/model/tally.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

#include <optional>

class QPainter;

namespace duelo {

/** What one cell of a RowTable shows: a text, and at most one picture, tick box or bar with it. */
class Cell {
    Q_DECLARE_TR_FUNCTIONS(Cell)

public:
    /** Plain text on one line, with a smaller second line if there is a note. */
    explicit Cell(const QString &text = {}, const QString &note = {});

    /** A count. */
    static Cell number(int value) { return Cell(QString::number(value)).ranked(value); }

    /** A nickname after a coloured badge with its initial. */
    static Cell person(const QString &nickname, const QString &note = {});

    /** A bar filled to the share of right answers, with the percentage and, if asked, the counts. */
    static Cell share(Tally answers, bool counts = true);

    /** A box that is ticked or not. */
    static Cell tick(bool ticked);

    /** A copy with a picture from resources/art/symbols before the text. The meaning is for a screen reader. */
    Cell marked(const QString &symbol, const QString &meaning = {}) const;

    /** A copy whose text, or bar, has another colour. */
    Cell toned(Tone tone) const;

    /** A copy that sorts by a number, and not by its text: for a date or a fraction. */
    Cell ranked(double rank) const;

    /** The number that it sorts by, if it has one. */
    std::optional<double> rank() const { return m_rank; }

    /** The first line. */
    const QString &text() const { return m_text; }

    /** All that it shows, in words. */
    QString spoken() const;

    /** The state of its box, if it is one. */
    std::optional<bool> ticked() const { return m_ticked; }

    /** Paints it in a box, cutting short a text that does not fit. */
    void paint(QPainter &painter, QRect box, Qt::Alignment alignment) const;

private:
    void paintMark(QPainter &painter, const QRect &box) const;
    void paintBar(QPainter &painter, const QRect &box) const;

    QString m_text;
    QString m_note;
    QString m_symbol;
    QString m_meaning;
    bool m_isPerson = false;
    std::optional<Tally> m_share;
    std::optional<bool> m_ticked;
    std::optional<double> m_rank;
    Tone m_tone = Tone::Text;
};

} // namespace duelo
