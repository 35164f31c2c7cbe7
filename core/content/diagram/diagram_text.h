#pragma once

#include <QRectF>
#include <QString>

namespace duelo {

/** One positioned line of text in a diagram. Lengths in a diagram are in ems of a monospaced font. */
class DiagramText {
public:
    static constexpr double Advance = 0.6; ///< The width of a character.
    static constexpr double Height = 1.25; ///< The height of a line.

    /** Font style flags, which may be combined. */
    enum Style {
        Plain = 0,      ///< Members, labels and multiplicities.
        Bold = 1,       ///< The name of a class.
        Italic = 2,     ///< Abstract classes and members.
        Underlined = 4, ///< Static members.
    };

    /** `style` is a combination of Style flags. */
    DiagramText(const QString &text, QPointF topLeft, int style = Plain)
        : m_text(text), m_box(topLeft, QSizeF(measureWidth(text), Height)), m_style(style)
    {
    }

    /** The width of `text` in ems. East Asian characters and emoji take two columns. */
    static double measureWidth(const QString &text)
    {
        constexpr char16_t FirstWideCodePoint = 0x2E80;
        qsizetype columnCount = text.size();
        for (const QChar character : text)
            columnCount += character.unicode() >= FirstWideCodePoint && !character.isSurrogate() ? 1 : 0;
        return Advance * static_cast<double>(columnCount);
    }

    /** The text to draw. */
    const QString &getText() const { return m_text; }

    /** The bounding box. */
    const QRectF &getBox() const { return m_box; }

    /** Whether the `style` flag is set. */
    bool hasStyle(Style style) const { return (m_style & style) != 0; }

    /** Moves the text by `offset`. */
    void translate(QPointF offset) { m_box.translate(offset); }

private:
    QString m_text;
    QRectF m_box;
    int m_style;
};

} // namespace duelo
