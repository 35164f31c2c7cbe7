#include "core/model/question/picture.h"

#include "core/model/failure.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>

namespace duelo {

Picture::Picture(QByteArray bytes) : m_bytes(std::move(bytes))
{
    if (m_bytes.size() > MaxBytes)
        throw InvalidValue(tr("The picture has more than 10 MB, which is the limit. Save a smaller copy."));
    QBuffer file(&m_bytes);
    QImageReader reader(&file, getFormat().toLatin1());
    reader.setAutoDetectImageFormat(false);
    m_size = reader.size();
    // An EXIF rotation by 90 degrees swaps width and height.
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90))
        m_size.transpose();
    if (m_size.isEmpty())
        throw InvalidValue(tr("The picture is damaged, or is not a PNG, JPEG or GIF. Save it as one of those."));
    if (static_cast<qint64>(m_size.width()) * m_size.height() > MaxPixels)
        throw InvalidValue(tr("The picture has more than 40 megapixels, which is the limit. Save a smaller copy."));
    m_digest = QCryptographicHash::hash(m_bytes, QCryptographicHash::Sha256).toHex();
}

Picture Picture::fromDigest(const QString &digest)
{
    Picture picture;
    picture.m_digest = digest;
    return picture;
}

QString Picture::getFormat() const
{
    if (m_bytes.startsWith("\x89PNG\r\n\x1A\n"))
        return "png";
    if (m_bytes.startsWith("\xFF\xD8\xFF"))
        return "jpeg";
    if (m_bytes.startsWith("GIF87a") || m_bytes.startsWith("GIF89a"))
        return "gif";
    return {};
}

} // namespace duelo
