#pragma once

#include "core/render/blocks/block_layout.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace duelo {

/** The paragraph styles of a PagedPdf. */
enum class TextStyle {
    Title,   ///< Large and bold.
    Heading, ///< Bold.
    Body,    ///< Plain.
    Note,    ///< Small and grey.
};

/**
 * An in-memory A4 document, filled from top to bottom, with automatic page breaks and page numbers. Lengths are in
 * points. Text is never interpreted as rich text. Needs a QGuiApplication, for the fonts.
 */
class PagedPdf {
public:
    /** `title` goes in the document's metadata and in each page's footer. */
    explicit PagedPdf(const QString &title);

    /** The font of `style`, for text drawn with getPainter(). */
    static QFont getFont(TextStyle style);

    /** The BlockStyle of `style`, for a BlockLayout to pass to addBlocks(). */
    static BlockStyle getBlockStyle(TextStyle style);

    /** The width between the margins. */
    double getWidth() const { return m_contentRect.width(); }

    /** The number of pages so far. */
    int getPageCount() const { return m_pageCount; }

    /** Adds wrapped text, which may span pages, with a hanging `label` on its left. Backticks delimit inline code. */
    void addText(const QString &text, TextStyle style = TextStyle::Body, double indent = 0, const QString &label = {});

    /** The height that addText() would take. */
    double measureHeight(const QString &text, TextStyle style = TextStyle::Body, double indent = 0) const;

    /** Adds `blocks`, with a hanging `label` on their left. Pages break between lines, never inside a figure. */
    void addBlocks(const BlockLayout &blocks, double indent, const QString &label, TextStyle labelStyle);

    /** Adds vertical space, except at the top of a page. */
    void addSpace(double height);

    /** Starts a new page, unless `height` fits on the current one or exceeds a whole page. */
    void keepTogether(double height);

    /** Reserves a full-width rectangle of `height` on one page, to draw in with getPainter(). */
    QRectF reserve(double height);

    /** The painter of the current page. */
    QPainter &getPainter() { return m_painter; }

    /** Starts a new page. */
    void startNewPage();

    /** Ends the document and returns the file's bytes. Nothing can be added afterwards. */
    QByteArray finish();

private:
    BlockLayout layOutText(const QString &text, TextStyle style, double indent) const;
    void drawLabel(const QString &label, TextStyle style, QPointF baselineEnd);
    void drawFooter();

    QString m_title;
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_contentRect;
    double m_y = 0;
    int m_pageCount = 1;
};

} // namespace duelo
