#pragma once

#include <QCoreApplication>

namespace duelo {

/** Reads user-supplied files, enforcing the size limit. */
class InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    /** Reads the whole file. @throws FileError if it is missing, unreadable or exceeds limits::FileBytes. */
    static QByteArray read(const QString &path);
};

} // namespace duelo
