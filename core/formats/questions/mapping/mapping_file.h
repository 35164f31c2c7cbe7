#pragma once

#include "core/bank/read_options.h"

#include <QCoreApplication>

namespace duelo {

/** The JSON file that stores how a question file is read: every correction in ReadOptions. */
class MappingFile {
    Q_DECLARE_TR_FUNCTIONS(MappingFile)

public:
    static constexpr int Version = 1; ///< A file of a later version is refused.

    /** Equal options give equal bytes. */
    static QByteArray serialize(const ReadOptions &options);

    /** @throws FileError "bad-mapping" unless `bytes` are a valid mapping file of a supported version. */
    static ReadOptions parse(const QByteArray &bytes);

    /** Whether `options` have no correction to store. */
    static bool isEmpty(const ReadOptions &options);

    /** The role stored as `name`, or nullopt. */
    static std::optional<ColumnRole> parseColumnRole(const QString &name);

    /** The SHA-256 of the numbers and texts of `lines`, for ReadOptions::getSourceDigest(). */
    static QString computeSourceDigest(const QList<SourceLine> &lines);
};

} // namespace duelo
