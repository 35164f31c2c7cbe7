#pragma once

#include <QColor>
#include <QFont>

namespace duelo {

/** The background that blocks are painted on. */
enum class BlockSurface {
    Light, ///< A light card on the screen.
    Dark,  ///< A dark panel on the screen. A diagram paints its own white panel.
    Paper, ///< A white page. It cannot scroll, so a listing shrinks to its width.
};

/** The purpose of a colour. Each text role has a contrast ratio of at least 4.5 with its surface and with Panel. */
enum class ColorRole {
    Panel,      ///< Behind a listing, and inside a class's box.
    Border,     ///< Around a listing.
    Heading,    ///< Behind a class's name.
    Plain,      ///< Text on a Panel.
    InlineCode, ///< Code in the middle of prose.
    Keyword,    ///< `class`, `if`, `int`.
    Type,       ///< A name that starts with a capital.
    String,     ///< Text between quotes.
    Number,     ///< Numbers, annotations and directives.
    Comment,    ///< Comments and line numbers.
};

/** The bundled font of screens and pages. It has no ligatures, so "->" never becomes an arrow. */
QFont createTextFont(int pixelSize);

/** The bundled monospaced font. */
QFont createCodeFont(int pixelSize);

/** The fonts, colours and alignment of blocks. Sizes are in pixels, or in points on paper. */
class BlockStyle {
public:
    /** `proseFont` must have a pixel size. `foreground` is the colour of prose and of a diagram's lines. */
    BlockStyle(const QFont &proseFont, int codeSize, QColor foreground, BlockSurface surface)
        : m_proseFont(proseFont), m_codeSize(std::max(codeSize, 1)), m_foreground(foreground), m_surface(surface)
    {
    }

    /** The font of prose. Inline code derives its size and weight from it. */
    const QFont &getProseFont() const { return m_proseFont; }

    /** The font size of listings, and the maximum font size of diagrams. */
    int getCodeSize() const { return m_codeSize; }

    /** Sets getCodeSize(), to at least 1. */
    void setCodeSize(int size) { m_codeSize = std::max(size, 1); }

    /** The colour of prose, and of a diagram's lines and labels. */
    QColor getForeground() const { return m_foreground; }

    /** Selects the palette of getColor(). */
    BlockSurface getSurface() const { return m_surface; }

    /** The colour of `role` on getSurface(). */
    QColor getColor(ColorRole role) const;

    /** The minimum font size of diagrams: 11 by default, and never more than getCodeSize(). */
    int getMinFontSize() const { return std::min(m_minFontSize, m_codeSize); }

    /** Sets getMinFontSize(), to at least 1. */
    void setMinFontSize(int size) { m_minFontSize = std::max(size, 1); }

    /** The alignment of each line of prose, and of each other block as a whole. Left by default. */
    Qt::Alignment getAlignment() const { return m_alignment; }

    /** Sets getAlignment(); vertical flags are ignored. */
    void setAlignment(Qt::Alignment alignment) { m_alignment = alignment; }

    /** Whether a multi-line listing shows line numbers. False by default. */
    bool hasLineNumbers() const { return m_hasLineNumbers; }

    /** Enabled for statements, so that they can refer to a line. */
    void setLineNumbers(bool isVisible) { m_hasLineNumbers = isVisible; }

    /** The highlighting language of a listing whose fence names none. */
    const QString &getLanguage() const { return m_language; }

    /** Sets getLanguage(), normally to the question's programming language. */
    void setLanguage(const QString &language) { m_language = language; }

private:
    QFont m_proseFont;
    int m_codeSize;
    QColor m_foreground;
    BlockSurface m_surface;
    int m_minFontSize = 11;
    Qt::Alignment m_alignment = Qt::AlignLeft;
    bool m_hasLineNumbers = false;
    QString m_language;
};

} // namespace duelo
