#pragma once

#include "core/render/blocks/block_shape.h"

#include <QTextLayout>

namespace duelo {

/** Text wrapped to a width, with inline code in the monospaced font. */
class ProseShape : public BlockShape {
public:
    /** `rawText` still has its backticks. */
    ProseShape(const QString &rawText, const BlockStyle &style, double width);

    QSizeF getSize() const override { return m_size; }
    double getMinWidth() const override;
    QList<double> getLineTops() const override;
    double getBaseline() const override;
    void paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const override;

private:
    void setText(const QString &rawText);

    QTextLayout m_layout;
    QSizeF m_size{0, 0};
};

} // namespace duelo
