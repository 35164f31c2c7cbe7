#include "core/files/zip_writer.h"

#include <zip.h>

#include <memory>

namespace duelo {
namespace {

/** With in-memory sources, libzip fails only on allocation. */
void checkAllocation(bool succeeded)
{
    if (!succeeded)
        throw std::bad_alloc();
}

} // namespace

QByteArray createZipArchive(const QMap<QString, QByteArray> &entries)
{
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    checkAllocation(archive != nullptr);
    zip_source_keep(buffer.get());
    for (const auto &[name, bytes] : entries.asKeyValueRange()) {
        zip_source_t *content = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
        checkAllocation(zip_file_add(archive, name.toUtf8().constData(), content, ZIP_FL_ENC_UTF_8) >= 0);
    }
    zip_stat_t archiveStat;
    checkAllocation(zip_close(archive) == 0 && zip_source_stat(buffer.get(), &archiveStat) == 0 &&
                    zip_source_open(buffer.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(archiveStat.size), Qt::Uninitialized);
    checkAllocation(zip_source_read(buffer.get(), bytes.data(), archiveStat.size) == bytes.size());
    return bytes;
}

} // namespace duelo
