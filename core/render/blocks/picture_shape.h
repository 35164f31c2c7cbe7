#pragma once

#include "core/model/question/picture.h"
#include "core/render/blocks/block_shape.h"

#include <QImage>

namespace duelo {

/** A picture, scaled down to the available size. One that cannot be decoded shows as a frame with its alt text. */
class PictureShape : public BlockShape {
public:
    /** Reads only the image header; the first paint() decodes it, unless preload() has. */
    PictureShape(Picture picture, QString altText, const BlockStyle &style, QSizeF available);

    /** Decodes and caches `picture`. Thread-safe. */
    static void preload(const Picture &picture);

    /** The cached image: Exif orientation applied, opaque, at most 1920 pixels a side. Null if decoding fails. */
    static QImage decodePicture(const Picture &picture);

    QSizeF getSize() const override { return m_size; }
    double getMinWidth() const override { return m_minWidth; }
    void paint(QPainter &painter, QPointF topLeft, qsizetype firstLine, qsizetype endLine) const override;

private:
    Picture m_picture;
    QString m_altText;
    QSizeF m_size;
    double m_minWidth;
};

} // namespace duelo
