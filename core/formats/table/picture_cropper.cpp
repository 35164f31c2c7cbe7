#include "core/formats/table/picture_cropper.h"

#include "core/model/failure.h"
#include "core/model/question/picture.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>

namespace duelo {

QByteArray PictureCropper::cropPicture(const QByteArray &bytes, const QMargins &margins)
{
    // A negative margin pads the picture, and hides nothing.
    if (std::max({margins.left(), margins.top(), margins.right(), margins.bottom()}) <= 0)
        return bytes;
    Picture picture;
    try {
        picture = Picture(bytes);
    } catch (const InvalidValue &) {
        return {};
    }
    m_decodedPixelCount += qint64{picture.getSize().width()} * picture.getSize().height();
    if (m_decodedPixelCount > 10 * Picture::MaxPixels)
        return {};
    const QImage image = QImage::fromData(bytes);
    const auto toPixels = [](int margin, qint64 extent) {
        return static_cast<int>((std::clamp(margin, 0, FullExtent) * extent + FullExtent - 1) / FullExtent);
    };
    const QRect visibleArea = image.rect().marginsRemoved(
        {toPixels(margins.left(), image.width()), toPixels(margins.top(), image.height()),
         toPixels(margins.right(), image.width()), toPixels(margins.bottom(), image.height())});
    QBuffer output;
    if (!visibleArea.isValid() ||
        !image.copy(visibleArea).save(&output, picture.getFormat() == u"jpeg" ? "jpeg" : "png"))
        return {};
    return output.data();
}

} // namespace duelo
