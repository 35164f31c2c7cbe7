#pragma once

#include "ui/theme/theme.h"

#include <QHash>
#include <QTextLayout>

namespace duelo {

/** Measures and paints wrapped text exactly as typed: no markup, and indentation kept. */
class TextBlock {
public:
    /** Takes the text and its font; does nothing if they are the ones it has. */
    void set(const QString &text, const QFont &font);

    /** The text that is painted. */
    QString shownText() const { return m_layout.text(); }

    /** The space that the text takes when wrapped to a width. */
    QSize sizeFor(int width) const;

    /** The space that it takes with no wrapping. */
    QSize naturalSize() const { return sizeFor(Unbounded); }

    /** The narrowest width that breaks no ordinary word. */
    int minimumWidth() const;

    /** Paints it in a box, in one tone. */
    void draw(QPainter &painter, const QRect &box, Qt::Alignment alignment, Tone tone) const;

private:
    static constexpr int Unbounded = 1 << 20;

    int wrappingWidth(int width) const;
    void layOut(int width) const;

    QString m_typed;
    QFont m_font;
    mutable QTextLayout m_layout;
    mutable int m_laidOutWidth = -1;
    mutable int m_minimumWidth = 0;
    mutable QHash<int, QSize> m_sizes;
};

} // namespace duelo
