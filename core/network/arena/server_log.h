#pragma once

#include "core/network/arena/api_request.h"
#include "core/network/arena/server_settings.h"

#include <QFile>

namespace duelo {

/** Writes to standard error and to the two log files. */
class ServerLog {
    Q_DECLARE_TR_FUNCTIONS(ServerLog)

public:
    /** Reads LOG_LEVEL, EXCEPTIONS_LOG and REJECTIONS_LOG. @throws Failure if a file cannot be written. */
    explicit ServerLog(const ServerSettings &settings);

    /** Logs a start or a stop, from the level "info". */
    void logInfo(const QString &message);

    /** Logs a handled request, from the level "http". `errorMessage` is empty on success. */
    void logRequest(const ApiRequest &request, int status, const QString &errorMessage);

private:
    enum class Level { Error, Warn, Info, Http, Verbose, Debug, Silly };

    static void open(QFile &file, const QString &path);
    void write(QFile &file, const QString &message);

    Level m_level;
    QFile m_console;
    QFile m_exceptions;
    QFile m_rejections;
};

} // namespace duelo
