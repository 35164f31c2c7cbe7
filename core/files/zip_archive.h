#pragma once

#include "core/files/file_error.h"

#include <QString>

#include <memory>

struct zip;

namespace duelo {

/** Reads an in-memory zip archive, extracting a limited number of bytes in total. */
class ZipArchive {

public:
    /** @throws FileError if the archive is corrupt or its declared uncompressed size exceeds `maxBytes`. */
    explicit ZipArchive(QByteArray bytes, qint64 maxBytes = limits::FileBytes);

    /** Whether `bytes` starts with a zip signature. */
    static bool isZip(const QByteArray &bytes)
    {
        return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
    }

    /** Whether the entry `name` exists, ignoring case. */
    bool contains(const QString &name) const;

    /** Extracts the entry `name`; empty if it is absent. @throws FileError if it is corrupt or exceeds the limit. */
    QByteArray extractEntry(const QString &name);

private:
    qint64 locateEntry(const QString &name) const;

    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    qint64 m_maxBytes;
    qint64 m_extractedBytes = 0;
};

} // namespace duelo
