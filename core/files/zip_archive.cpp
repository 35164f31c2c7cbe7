#include "core/files/zip_archive.h"

#include <zip.h>

#include <array>

namespace duelo {

ZipArchive::ZipArchive(QByteArray bytes, qint64 maxBytes)
    : m_bytes(std::move(bytes)), m_archive(nullptr, zip_discard), m_maxBytes(maxBytes)
{
    zip_source_t *source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!m_archive) {
        zip_source_free(source);
        throw FileError::createCorruptArchive();
    }
    zip_uint64_t remainingBytes = maxBytes;
    for (zip_int64_t i = 0; i < zip_get_num_entries(m_archive.get(), 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(m_archive.get(), i, 0, &entry) != 0)
            throw FileError::createCorruptArchive();
        if (entry.size > remainingBytes)
            throw FileError::createTooLarge();
        remainingBytes -= entry.size;
    }
}

bool ZipArchive::contains(const QString &name) const
{
    return locateEntry(name) >= 0;
}

/** The exact name is tried first: it is looked up in a hash table, while ignoring case takes a linear search. */
qint64 ZipArchive::locateEntry(const QString &name) const
{
    const qint64 index = zip_name_locate(m_archive.get(), name.toUtf8().constData(), 0);
    return index >= 0 ? index : zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE);
}

QByteArray ZipArchive::extractEntry(const QString &name)
{
    if (!contains(name))
        return {};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_archive.get(), locateEntry(name), 0), zip_fclose);
    if (!file)
        throw FileError::createCorruptArchive();
    // The declared size is untrusted, so the extracted bytes are counted.
    QByteArray bytes;
    std::array<char, 16'384> chunk;
    while (const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (count < 0)
            throw FileError::createCorruptArchive();
        m_extractedBytes += count;
        if (m_extractedBytes > m_maxBytes)
            throw FileError::createTooLarge();
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

} // namespace duelo
