#pragma once

#include "core/bank/read_options.h"
#include "core/files/atomic_write.h"

namespace duelo {

/** Remembers the read options of each question file, as one MappingFile per path in the data directory. */
class MappingStore {
public:
    /** Creates nothing in `dataDirectory` until save(). */
    explicit MappingStore(const QString &dataDirectory) : m_directory(dataDirectory + "/mappings") {}

    /** The options stored for `bankPath`; nullopt if there are none, or if their file is invalid. */
    std::optional<ReadOptions> load(const QString &bankPath) const;

    /**
     * Like load(), but if the file has changed since save(), omits the options that decide keys without evidence in
     * the file: the key base, the column roles and "first is right". It may be an unrelated file of the same name.
     */
    ReadOptions loadForImport(const QString &bankPath) const;

    /** Stores `options` for `bankPath`, or removes the stored ones if they have no correction. Ignores an empty path.
     */
    WriteResult save(const QString &bankPath, const ReadOptions &options) const;

private:
    QString getMappingPath(const QString &bankPath) const;

    QString m_directory;
};

} // namespace duelo
