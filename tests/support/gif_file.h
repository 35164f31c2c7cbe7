#pragma once

#include <QByteArray>
#include <QDataStream>

namespace duelo::test {

/** Creates a GIF that declares `width` x `height` and encodes one pixel. Qt has no GIF writer. */
inline QByteArray createGifFile(quint16 width = 1, quint16 height = 1)
{
    QByteArray size;
    QDataStream stream(&size, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << width << height;
    return "GIF89a" + size + QByteArray::fromHex("800000 000000ffffff 2c00000000") + size +
           QByteArray::fromHex("00 0202440100 3b");
}

} // namespace duelo::test
