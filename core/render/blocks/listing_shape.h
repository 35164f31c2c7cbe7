#pragma once

#include "core/content/blocks.h"
#include "core/render/blocks/block_shape.h"
#include "core/render/blocks/code_highlighter.h"

#include <QImage>

namespace duelo {

/**
 * Highlighted code on a panel, without wrapping. On screen it overflows a width that is too small. On paper it shrinks,
 * and a line that does not fit at the minimum font size continues on unnumbered lines.
 */
class ListingShape : public BlockShape {
public:
    /** The highlighting is cached per listing, independently of size and surface. */
    ListingShape(const Block &block, const BlockStyle &style, double width);

    /** Computes and caches the highlighting. `language` is the fallback for a fence that names none. */
    static void preload(const Block &block, const QString &language) { getHighlightedLines(block, language); }

    QSizeF getSize() const override;
    double getMinWidth() const override { return getSize().width(); }
    QList<double> getLineTops() const override;
    double getBaseline() const override;
    void paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const override;

private:
    struct Line {
        QString text;
        HighlightedLine runs;
        double width;     ///< In ems.
        qsizetype number; ///< 0 for a continuation line.
    };

    static QList<Line> getHighlightedLines(const Block &block, const QString &language);
    void fitToPaper(double width);
    double getMaxLineWidth() const;
    double getLineTop(qsizetype lineIndex) const;
    QImage renderImage(QSize pixelSize, qreal pixelRatio) const;
    void paintLines(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const;
    void paintLine(QPainter &painter, QPointF start, const Line &line) const;

    QList<Line> m_lines;
    int m_fontSize;
    QString m_cacheKey;       // Identifies the listing in the image cache.
    double m_gutterWidth = 0; ///< In ems.
};

} // namespace duelo
