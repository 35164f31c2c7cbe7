#include "core/storage/recovery/btree_reader.h"

#include <QSet>

#include <bit>
#include <stdexcept>

namespace duelo {
namespace {

enum PageType { InteriorIndex = 2, InteriorTable = 5, LeafIndex = 10, LeafTable = 13 };

constexpr int FileHeaderSize = 100;
constexpr int MaxTreeDepth = 20;

/** Removes and returns the first `count` bytes. @throws std::out_of_range if `bytes` has fewer. */
QByteArrayView takeBytes(QByteArrayView &bytes, qint64 count)
{
    if (count < 0 || count > bytes.size())
        throw std::out_of_range("count exceeds the remaining bytes");
    return std::exchange(bytes, bytes.sliced(count)).first(count);
}

/** Big-endian, unsigned unless `byteCount` is 8. */
qint64 takeInteger(QByteArrayView &bytes, qint64 byteCount)
{
    quint64 value = 0;
    for (const char byte : takeBytes(bytes, byteCount))
        value = value << 8 | static_cast<quint8>(byte);
    return static_cast<qint64>(value);
}

qint64 takeVarint(QByteArrayView &bytes)
{
    qint64 value = 0;
    for (int index = 0; index < 8; ++index) {
        const qint64 byte = takeInteger(bytes, 1);
        value = value << 7 | (byte & 0x7f);
        if (byte < 0x80)
            return value;
    }
    return value << 8 | takeInteger(bytes, 1);
}

QVariant takeColumn(QByteArrayView &body, qint64 serialType)
{
    if (serialType == 0)
        return {};
    if (serialType >= 1 && serialType <= 6) {
        const int byteCount = std::array{1, 2, 3, 4, 6, 8}.at(serialType - 1);
        const int signShift = 64 - 8 * byteCount;
        return takeInteger(body, byteCount) << signShift >> signShift;
    }
    if (serialType == 7)
        return std::bit_cast<double>(takeInteger(body, 8));
    if (serialType == 8 || serialType == 9)
        return serialType - 8;
    if (serialType < 12)
        throw std::out_of_range("serialType is reserved");
    const QByteArrayView bytes = takeBytes(body, (serialType - 12) / 2);
    return serialType % 2 == 0 ? QVariant(bytes.toByteArray()) : QVariant(QString::fromUtf8(bytes));
}

QVariantList parseRecord(QByteArrayView record)
{
    QByteArrayView sizeField = record;
    QByteArrayView header = takeBytes(record, takeVarint(sizeField));
    takeVarint(header);
    QVariantList columns;
    while (!header.isEmpty())
        columns.append(takeColumn(record, takeVarint(header)));
    if (columns.isEmpty() || !record.isEmpty())
        throw std::out_of_range("the record's header does not match its size");
    return columns;
}

} // namespace

BTreeReader::BTreeReader(QByteArray fileBytes) : m_bytes(std::move(fileBytes))
{
    if (m_bytes.size() >= FileHeaderSize) {
        QByteArrayView field = QByteArrayView(m_bytes).sliced(16);
        if (const qint64 size = takeInteger(field, 2); size >= 512 && std::has_single_bit(static_cast<quint64>(size)))
            m_pageSize = size;
    }
    m_visited.resize(m_bytes.size() / m_pageSize + 1);
}

QByteArrayView BTreeReader::getPageBytes(qint64 pageNumber) const
{
    if (pageNumber < 1 || pageNumber >= std::ssize(m_visited))
        throw std::out_of_range("pageNumber is outside the file");
    return QByteArrayView(m_bytes).sliced((pageNumber - 1) * m_pageSize, m_pageSize);
}

std::optional<BTreeReader::Page> BTreeReader::parsePage(qint64 pageNumber) const
try {
    const QByteArrayView bytes = getPageBytes(pageNumber);
    QByteArrayView header = bytes.sliced(pageNumber == 1 ? FileHeaderSize : 0);
    const qint64 type = takeInteger(header, 1);
    const bool isInterior = type == InteriorIndex || type == InteriorTable;
    if (!isInterior && type != LeafIndex && type != LeafTable)
        return std::nullopt;
    Page page{type == InteriorTable || type == LeafTable, {}, {}};
    takeBytes(header, 2);
    const qint64 cellCount = takeInteger(header, 2);
    takeBytes(header, 3);
    if (isInterior)
        page.children.append(takeInteger(header, 4));
    for (qint64 index = 0; index < cellCount; ++index) {
        QByteArrayView cell = bytes;
        takeBytes(cell, takeInteger(header, 2));
        if (isInterior)
            page.children.append(takeInteger(cell, 4));
        if (type != InteriorTable)
            page.cells.append(cell);
    }
    return page;
} catch (const std::out_of_range &) {
    return std::nullopt;
}

std::optional<QVariantList> BTreeReader::parseCell(QByteArrayView cell, bool hasRowid) const
try {
    const qint64 payloadSize = takeVarint(cell);
    const qint64 rowid = hasRowid ? takeVarint(cell) : 0;
    if (payloadSize > m_bytes.size())
        return std::nullopt;
    // How much of the payload is on the page itself, by the formulas of section 1.6.
    const qint64 maxLocalSize = hasRowid ? m_pageSize - 35 : (m_pageSize - 12) * 64 / 255 - 23;
    const qint64 minLocalSize = (m_pageSize - 12) * 32 / 255 - 23;
    qint64 localSize = payloadSize;
    if (localSize > maxLocalSize)
        localSize = minLocalSize + (payloadSize - minLocalSize) % (m_pageSize - 4);
    if (localSize > maxLocalSize)
        localSize = minLocalSize;
    QByteArray payload = takeBytes(cell, localSize).toByteArray();
    for (QByteArrayView link = cell; payload.size() < payloadSize;) {
        link = getPageBytes(takeInteger(link, 4));
        payload += link.sliced(4, std::min<qint64>(m_pageSize - 4, payloadSize - payload.size()));
    }
    QVariantList row = parseRecord(payload);
    if (hasRowid && !row.first().isValid())
        row.first() = rowid;
    return row;
} catch (const std::out_of_range &) {
    return std::nullopt;
}

bool BTreeReader::readTree(qint64 rootPage, const RowHandler &handler)
{
    bool isComplete = true;
    for (QList<qint64> pending = {rootPage}; !pending.isEmpty();) {
        const qint64 pageNumber = pending.takeLast();
        const std::optional<Page> page = parsePage(pageNumber);
        if (!page || m_visited[pageNumber]) {
            isComplete = false;
            continue;
        }
        m_visited[pageNumber] = true;
        pending += page->children;
        for (const QByteArrayView cell : page->cells) {
            if (const std::optional<QVariantList> row = parseCell(cell, page->hasRowids))
                handler(*row);
            else
                isComplete = false;
        }
    }
    return isComplete;
}

QList<qint64> BTreeReader::findOrphanRoots() const
{
    QList<qint64> roots;
    QSet<qint64> children;
    for (qint64 pageNumber = 1; pageNumber < std::ssize(m_visited); ++pageNumber) {
        if (const std::optional<Page> page = m_visited[pageNumber] ? std::nullopt : parsePage(pageNumber)) {
            roots.append(pageNumber);
            children.unite({page->children.begin(), page->children.end()});
        }
    }
    roots.removeIf([&](qint64 pageNumber) { return children.contains(pageNumber); });
    return roots;
}

bool BTreeReader::isRowidPage(qint64 pageNumber) const
{
    return parsePage(pageNumber).transform([](const Page &page) { return page.hasRowids; }).value_or(false);
}

QVariantList BTreeReader::readSampleRow(qint64 rootPage) const
{
    std::optional<Page> page = parsePage(rootPage);
    for (int depth = 0; page && page->cells.isEmpty() && !page->children.isEmpty() && depth < MaxTreeDepth; ++depth)
        page = parsePage(page->children.first());
    if (!page || page->cells.isEmpty())
        return {};
    return parseCell(page->cells.first(), page->hasRowids).value_or(QVariantList());
}

} // namespace duelo
