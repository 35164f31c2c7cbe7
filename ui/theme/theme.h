#pragma once

#include "ui/theme/looks.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QSize>

namespace duelo {

/** The colours of the game, by the job that each does. Their values are in theme.cpp and nowhere else. */
enum class Tone {
    Ground,    ///< Behind everything.
    Shade,     ///< Shadows, wells and empty bars.
    Panel,     ///< Buttons and groups.
    Sunken,    ///< Quiet groups and buttons that are off.
    Focus,     ///< The control under the keyboard or the pointer.
    Line,      ///< Outlines.
    Text,      ///< Text on any dark tone.
    Muted,     ///< Secondary text on any dark tone.
    Card,      ///< The paper that a question is written on.
    Chip,      ///< A tag on a card.
    Ink,       ///< Text on any light tone.
    Code,      ///< Code on a card.
    Gold,      ///< The main action, coins and the turn.
    Right,     ///< Right answers and healing; always with a word or a mark.
    Wrong,     ///< Wrong answers, damage and errors; always with a word or a mark.
    Orange,    ///< A badge, and the first player in a chart.
    Blue,      ///< A badge, and the second player in a chart.
    Lilac,     ///< A badge.
    Cyan,      ///< A badge, and code on a dark tone.
    SkyHigh,   ///< The top of the stage's sky.
    SkyMiddle, ///< The middle of the stage's sky.
    SkyLow,    ///< The sky at the horizon.
};

/**
 * Colours, sizes and fonts for the window as it is now.
 *
 * Sizes are written in design units, those of a 1280 by 720 window, and scaled here.
 */
class Theme : public QObject {
    Q_OBJECT

public:
    /** The one theme, shared by all widgets as Qt's own style is. Needs a QApplication. */
    static Theme &instance();

    /** The colour of a tone under the current contrast setting. */
    static QColor color(Tone tone, int alpha = 255);

    /** Whether text on this tone is written in Ink, and not in Text. */
    static bool isLight(Tone tone);

    /** The tone of the badge of the answer in a given place. Never Right or Wrong. */
    static Tone badge(int place);

    /** The tone that tells one seat from the other, in names and charts. */
    static Tone seatTone(int seat) { return seat == 0 ? Tone::Orange : Tone::Blue; }

    /** Pixels for each design unit. */
    static qreal scale() { return instance().m_scale; }

    /** The scale that a window of this size gets. */
    static qreal scaleFor(QSize window);

    /** Design units in whole pixels. */
    static int px(qreal units) { return qRound(units * scale()); }

    /** The font of a size in design units. The text-size setting enlarges small text more than headings. */
    static QFont font(qreal size, QFont::Weight weight = QFont::Medium);

    /** What the player chose. */
    static const Looks &looks() { return instance().m_looks; }

    /** Applies new looks to every widget. */
    void setLooks(const Looks &looks);

    /** Scales everything to a window of this size. */
    void setViewport(QSize size);

signals:
    /** Colours or sizes are different: whatever was measured or cached is stale. */
    void changed();

    /** The player changed the looks. */
    void looksChanged();

private:
    Theme() = default;
    void apply();

    Looks m_looks;
    qreal m_scale = 1;
    bool m_applied = false;
};

} // namespace duelo
