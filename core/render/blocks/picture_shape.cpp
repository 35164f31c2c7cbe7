#include "core/render/blocks/picture_shape.h"

#include "core/render/blocks/compute_cache.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <cmath>

namespace duelo {
namespace {

constexpr QSize MaxDecodedSize(1920, 1920);
constexpr qsizetype Megapixel = 1'000'000;

/** Format auto-detection is off, so that only the plug-in for the picture's declared format parses its bytes. */
QImage readScaled(const Picture &picture)
{
    QBuffer buffer;
    buffer.setData(picture.getBytes());
    QImageReader reader(&buffer, picture.getFormat().toLatin1());
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); size.boundedTo(MaxDecodedSize) != size)
        reader.setScaledSize(size.scaled(MaxDecodedSize, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

/** Composites transparency onto white, which a transparent drawing usually assumes. */
QImage compositeOnWhite(const QImage &image)
{
    if (!image.hasAlphaChannel())
        return image.convertToFormat(QImage::Format_RGB32);
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

qsizetype getCacheCost(QSize size)
{
    return std::max<qsizetype>(Megapixel / 100, qsizetype{size.width()} * size.height());
}

/** Scales to exactly `pixelSize`, with caching. QPainter's own downscaling samples, which loses thin lines. */
QImage scaleDown(const QImage &image, QSize pixelSize)
{
    static ComputeCache<QImage> cache(12 * Megapixel);
    const QString key = QString("%1 %2 %3").arg(image.cacheKey()).arg(pixelSize.width()).arg(pixelSize.height());
    return cache.getOrCompute(key, getCacheCost(pixelSize),
                              [&] { return image.scaled(pixelSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation); });
}

/** Halves an image of over a megapixel. A card usually shows it smaller still, and scaling is then 4 times faster. */
QImage halveIfLarge(const QImage &image)
{
    return getCacheCost(image.size()) > Megapixel ? scaleDown(image, image.size() / 2) : image;
}

} // namespace

PictureShape::PictureShape(Picture picture, QString altText, const BlockStyle &style, QSizeF available)
    : BlockShape(style), m_picture(std::move(picture)), m_altText(std::move(altText))
{
    // A picture scales with the prose font, and has its natural size at 16 pixels.
    constexpr double ReferenceFontSize = 16;
    constexpr double MinSizeInEms = 8;
    QSizeF naturalSize = m_picture.getBytes().isEmpty() ? QSize(320, 90) : m_picture.getSize();
    naturalSize *= style.getProseFont().pixelSize() / ReferenceFontSize;
    const double minScale = MinSizeInEms * style.getMinFontSize() / std::max(naturalSize.width(), naturalSize.height());
    const double fittingScale =
        std::min(available.width() / naturalSize.width(), available.height() / naturalSize.height());
    const double scale = std::min(1.0, std::max(minScale, fittingScale));
    m_size =
        QSizeF(std::floor(naturalSize.width() * scale), std::floor(naturalSize.height() * scale)).expandedTo({1, 1});
    m_minWidth = std::ceil(naturalSize.width() * std::min(1.0, minScale));
}

void PictureShape::preload(const Picture &picture)
{
    halveIfLarge(decodePicture(picture));
}

QImage PictureShape::decodePicture(const Picture &picture)
{
    static ComputeCache<QImage> cache(36 * Megapixel);
    if (picture.getBytes().isEmpty())
        return {};
    return cache.getOrCompute(picture.getDigest(), getCacheCost(picture.getSize().boundedTo(MaxDecodedSize)),
                              [&picture] { return compositeOnWhite(readScaled(picture)); });
}

void PictureShape::paint(QPainter &painter, QPointF topLeft, qsizetype, qsizetype) const
{
    const QRectF frame(topLeft, m_size);
    QImage image = decodePicture(m_picture);
    if (image.isNull()) {
        const double margin = getStyle().getMinFontSize() / 2.0;
        painter.setPen(QPen(getStyle().getColor(ColorRole::Comment), 1, Qt::DashLine));
        painter.setBrush(getStyle().getColor(ColorRole::Panel));
        painter.drawRect(frame.adjusted(0.5, 0.5, -0.5, -0.5));
        painter.setFont(createCodeFont(
            std::clamp(qRound(frame.height() / 6), getStyle().getMinFontSize(), getStyle().getCodeSize())));
        painter.drawText(frame.adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, m_altText);
        return;
    }
    constexpr double PixelsPerPoint = 4;
    const double density =
        getStyle().getSurface() == BlockSurface::Paper ? PixelsPerPoint : painter.device()->devicePixelRatio();
    const QSize pixelSize = (m_size * density).toSize();
    if (pixelSize.width() <= image.width() / 2)
        image = halveIfLarge(image);
    if (pixelSize.width() < image.width())
        image = scaleDown(image, pixelSize);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::LosslessImageRendering, m_picture.getFormat() != "jpeg");
    painter.drawImage(frame, image);
}

} // namespace duelo
