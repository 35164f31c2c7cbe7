#include "tests/support/zip_file.h"

#include <QDataStream>
#include <QIODevice>

#include <array>

namespace duelo::test {
namespace {

quint32 computeCrc32(const QByteArray &bytes)
{
    static const std::array<quint32, 256> table = [] {
        std::array<quint32, 256> values{};
        for (quint32 byte = 0; byte < values.size(); ++byte) {
            values[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                values[byte] = (values[byte] >> 1) ^ (values[byte] % 2 == 1 ? 0xEDB88320 : 0);
        }
        return values;
    }();
    const quint32 *const lookup = table.data();
    quint32 crc = 0xFFFFFFFF;
    for (const char byte : bytes)
        crc = (crc >> 8) ^ lookup[(crc ^ static_cast<quint8>(byte)) & 0xFF];
    return ~crc;
}

template <typename... Numbers>
QByteArray encodeLittleEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

} // namespace

QByteArray createZipFile(const QList<std::pair<QByteArray, QByteArray>> &entries, bool compress)
{
    QByteArray file;
    QByteArray directory;
    for (const auto &[name, content] : entries) {
        // qCompress puts a size and zlib's header before the deflated data, and a checksum after it.
        const bool deflated = compress && !content.isEmpty();
        const QByteArray data = deflated ? qCompress(content, 1).sliced(6).chopped(4) : content;
        const QByteArray commonHeader =
            encodeLittleEndian(quint16(20), quint16(0), quint16(deflated ? 8 : 0), quint32(0), computeCrc32(content),
                               quint32(data.size()), quint32(content.size()), quint16(name.size()), quint16(0));
        directory += "PK\x01\x02" + encodeLittleEndian(quint16(20)) + commonHeader + QByteArray(10, '\0') +
                     encodeLittleEndian(quint32(file.size())) + name;
        file += "PK\x03\x04" + commonHeader + name + data;
    }
    const auto count = quint16(entries.size());
    return file + directory + "PK\x05\x06" +
           encodeLittleEndian(quint32(0), count, count, quint32(directory.size()), quint32(file.size()), quint16(0));
}

QByteArray createWorkbookFile(const QByteArrayList &sheets, const QByteArray &strings, const QByteArray &styles,
                              bool compress)
{
    QList<std::pair<QByteArray, QByteArray>> entries{{"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"},
                                                     {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
    QByteArray sheetElements;
    QByteArray relations;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        const QByteArray name = 'S' + QByteArray::number(i + 1);
        sheetElements += "<sheet name='" + name + "' r:id='" + name + "'/>";
        relations += "<Relationship Id='" + name + "' Target='" + name + ".xml'/>";
        entries.append({"xl/" + name + ".xml", "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>"});
    }
    entries.append({"xl/workbook.xml", "<workbook><sheets>" + sheetElements + "</sheets></workbook>"});
    entries.append({"xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>"});
    return createZipFile(entries, compress);
}

} // namespace duelo::test
