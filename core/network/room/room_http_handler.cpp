#include "core/network/room/room_http_handler.h"

#include "core/model/language.h"

#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace duelo {
namespace {

constexpr const char *PlainText = "text/plain; charset=utf-8";

/** The Content-Security-Policy: same-origin resources only, and Trusted Types against DOM injection. */
QByteArray buildSecurityPolicy(const HttpRequest &request)
{
    // Older mobile browsers do not match a WebSocket against 'self'.
    static const QRegularExpression plainHost(R"(\A[\w.]+(:\d+)?\z)");
    const QByteArray host = request.getHeader("host");
    const QByteArray socket = QString(host).contains(plainHost) ? " ws://" + host : QByteArray();
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'" + socket +
           "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
}

/** An allowlist of paths, since the resources also contain question banks with their keys. Empty for any other. */
QString getResourcePath(const QString &path)
{
    static const QRegularExpression page(R"(\A/[a-z]+\.(js|css)\z)");
    static const QRegularExpression art(R"(\A/art(/[a-z]+)+\.svg\z)");
    if (path == "/")
        return ":/room/index.html";
    if (path.contains(page))
        return ":/room" + path;
    return path.contains(art) ? ':' + path : QString();
}

} // namespace

RoomHttpHandler::RoomHttpHandler(const FigureCache &figures)
    : m_figures(figures), m_language(Language::getCurrent().getCode().replace('_', '-').toUtf8()),
      m_notFoundText(tr("There is nothing here. Type the address exactly as the projector shows it.").toUtf8())
{
}

HttpResponse RoomHttpHandler::handleRequest(const HttpRequest &request)
{
    if (request.getMethod() != "GET" && request.getMethod() != "HEAD") {
        HttpResponse rejection(405, PlainText, m_notFoundText);
        rejection.addHeader("Allow", "GET, HEAD");
        return rejection;
    }
    HttpResponse response = loadResource(request.getPath());
    const bool isImage = request.getPath().startsWith("/art/") || request.getPath().startsWith("/figure/");
    response.addHeader("Cache-Control", isImage && response.getStatus() == 200 ? "private, max-age=3600" : "no-store");
    response.addHeader("Content-Security-Policy", buildSecurityPolicy(request));
    response.addHeader("X-Content-Type-Options", "nosniff");
    response.addHeader("Cross-Origin-Resource-Policy", "same-origin");
    return response;
}

HttpResponse RoomHttpHandler::loadResource(const QString &path) const
{
    if (const std::optional<HttpResponse> figure = m_figures.findFile(path))
        return *figure;
    QFile file(getResourcePath(path));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly))
        return {404, PlainText, m_notFoundText};
    if (path == "/")
        return {200, "text/html; charset=utf-8", file.readAll().replace(R"(lang="en")", "lang=\"" + m_language + '"')};
    static const QHash<QString, QByteArray> types = {
        {"js", "text/javascript; charset=utf-8"}, {"css", "text/css; charset=utf-8"}, {"svg", "image/svg+xml"}};
    return {200, types.value(path.section('.', -1)), file.readAll()};
}

HttpResponse RoomHttpHandler::handleRejection(const HttpRequest &, HttpRequest::Rejection rejection)
{
    return {HttpRequest::getStatusFor(rejection), PlainText, m_notFoundText};
}

void RoomHttpHandler::handleSocketMessage(ConnectionId id, const QByteArray &message)
{
    emit messageReceived(id, QJsonDocument::fromJson(message).object());
}

} // namespace duelo
