#pragma once

#include <QByteArray>
#include <QMargins>

namespace duelo {

/** Applies the crops of an Office document to its pictures, which it stores uncropped. */
class PictureCropper {
public:
    /** The unit of the margins: the width or height of the picture, as in DrawingML's srcRect. */
    static constexpr int FullExtent = 100'000;

    /**
     * The part of the image file `bytes` inside `margins`. Empty if it cannot be decoded, or once the pictures decoded
     * by this object exceed ten times Picture::MaxPixels.
     */
    QByteArray cropPicture(const QByteArray &bytes, const QMargins &margins);

private:
    qint64 m_decodedPixelCount = 0;
};

} // namespace duelo
