#include "core/network/arena/server_log.h"

#include "core/model/failure.h"
#include "core/network/arena/api_response.h"

#include <QDateTime>

namespace duelo {

ServerLog::ServerLog(const ServerSettings &settings)
{
    const QStringList levels = {"error", "warn", "info", "http", "verbose", "debug", "silly"};
    m_level = static_cast<Level>(levels.indexOf(settings.getChoice("LOG_LEVEL", levels, "info")));
    if (!m_console.open(stderr, QIODevice::WriteOnly))
        m_level = Level::Error;
    open(m_exceptions, settings.getString("EXCEPTIONS_LOG"));
    open(m_rejections, settings.getString("REJECTIONS_LOG"));
}

void ServerLog::open(QFile &file, const QString &path)
{
    file.setFileName(path);
    if (!path.isEmpty() && !file.open(QIODevice::Append))
        throw Failure(tr("The log %1 cannot be written (%2). Name another file.").arg(path, file.errorString()));
}

void ServerLog::logInfo(const QString &message)
{
    if (m_level >= Level::Info)
        write(m_console, message);
}

void ServerLog::logRequest(const ApiRequest &request, int status, const QString &errorMessage)
{
    if (errorMessage.isEmpty() && m_level < Level::Http)
        return;
    constexpr int MaxRequestLength = 200;
    const QString requestLine = request.getMethod() + " /" + request.getSegments().join('/');
    const QString summary = QString::number(status) + ' ' + requestLine.left(MaxRequestLength);
    const QString detail = errorMessage.isEmpty() ? summary : summary + ": " + errorMessage;
    if (status == static_cast<int>(HttpStatus::ServerError)) {
        write(m_exceptions, detail);
        write(m_console, detail);
        return;
    }
    if (!errorMessage.isEmpty())
        write(m_rejections, detail);
    if (m_level >= Level::Http)
        write(m_console, m_level >= Level::Verbose ? detail : summary);
}

void ServerLog::write(QFile &file, const QString &message)
{
    if (!file.isOpen())
        return;
    QString line = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + ' ' + message;
    // Client-supplied text must not inject line breaks or terminal escape sequences.
    std::replace_if(line.begin(), line.end(), [](QChar c) { return !c.isPrint(); }, QChar('?'));
    file.write(line.toUtf8() + '\n');
    file.flush();
}

} // namespace duelo
