#include "core/network/arena/arena_service.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <system_error>

namespace duelo {

ArenaService::ArenaService(ArenaRegistry &registry, ServerLog &log, const ServerSettings &settings)
    : m_registry(registry), m_log(log),
      m_delayMs(static_cast<int>(settings.getInteger("--delay-ms", MaxDelayMs).value_or(0))),
      m_commonRoutes(createCommonRoutes())
{
    QStringList names;
    for (const Dialect &dialect : m_dialects)
        names << dialect.getName();
    m_defaultDialect = &m_dialects.at(names.indexOf(settings.getChoice("--api", names, names.first())));
}

QList<Route> ArenaService::createCommonRoutes()
{
    QFile file(":/server/openapi.json");
    const QByteArray openApi = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const auto health = [](ArenaRegistry &, const ApiRequest &) {
        return makeJsonResponse(HttpStatus::Ok, QJsonObject{{"Status", true}});
    };
    const auto metrics = [this](const ArenaRegistry &registry, const ApiRequest &) {
        return HttpResponse(200, Metrics::ContentType, m_metrics.formatMetrics(registry));
    };
    const auto specification = [openApi](ArenaRegistry &, const ApiRequest &) {
        return HttpResponse(200, JsonType, openApi);
    };
    return {{"GET", "/health", health}, {"GET", "/metrics", metrics}, {"GET", "/openapi.json", specification}};
}

QStringList ArenaService::listRoutes() const
{
    QStringList names;
    for (const Route &route : m_commonRoutes)
        names << route.getMethod() + ' ' + route.getPattern();
    for (const Dialect &dialect : m_dialects) {
        for (const Route &route : dialect.getRoutes())
            names << route.getMethod() + " /" + dialect.getName() + route.getPattern();
    }
    return names;
}

ArenaService::RouteMatch ArenaService::matchRoute(const ApiRequest &request) const
{
    QStringList segments = request.getSegments();
    RouteMatch match;
    match.dialect = m_defaultDialect;
    if (const auto prefixDialect = std::ranges::find(m_dialects, segments.value(0), &Dialect::getName);
        prefixDialect != m_dialects.end()) {
        match.dialect = &*prefixDialect;
        segments.removeFirst();
    }
    const auto search = [&](const QList<Route> &routes, const QString &prefix) {
        for (const Route &route : routes) {
            if (!route.matches(segments))
                continue;
            match.label = prefix + route.getPattern();
            match.allowedMethods << route.getMethod();
            if (route.getMethod() == request.getMethod() ||
                (route.getMethod() == u"GET" && request.getMethod() == u"HEAD"))
                match.route = &route;
        }
    };
    search(m_commonRoutes, {});
    search(match.dialect->getRoutes(), '/' + match.dialect->getName());
    return match;
}

std::unique_ptr<HttpServer> ArenaService::listen(int port)
{
    try {
        return std::make_unique<HttpServer>(*this, "127.0.0.1", port);
    } catch (const std::system_error &) {
        throw Failure(
            tr("Port %1 is taken or not allowed. Stop the program that uses it, or choose another with --port.")
                .arg(port));
    }
}

HttpResponse ArenaService::handleRequest(const HttpRequest &httpRequest)
{
    const ApiRequest request(httpRequest);
    QElapsedTimer timer;
    timer.start();
    const RouteMatch match = matchRoute(request);
    QString errorMessage;
    const auto makeError = [&](HttpStatus status, const QString &message) {
        errorMessage = message;
        return match.dialect->makeErrorResponse(status, message);
    };
    const auto dispatch = [&] {
        if (match.allowedMethods.isEmpty())
            return makeError(HttpStatus::NotFound, tr("There is no such route. /openapi.json lists them all."));
        if (!match.route) {
            const QString methods = match.allowedMethods.join(", ");
            HttpResponse errorResponse =
                makeError(HttpStatus::MethodNotAllowed, tr("This route takes only %1.").arg(methods));
            errorResponse.addHeader("Allow", methods.toUtf8());
            return errorResponse;
        }
        try {
            return match.route->handleRequest(m_registry, request);
        } catch (const ApiError &error) {
            return makeError(match.route->getStatusFor(error.getCause()), error.getMessage());
        } catch (const std::exception &error) {
            return makeError(HttpStatus::ServerError, QString::fromUtf8(error.what()));
        }
    };
    HttpResponse response = dispatch();
    response.setDelay(std::chrono::milliseconds(QRandomGenerator::global()->bounded(m_delayMs + 1)));
    const std::chrono::duration<double> duration = response.getDelay() + std::chrono::nanoseconds(timer.nsecsElapsed());
    m_metrics.recordRequest(request.getMethod(), match.label, response.getStatus(), duration.count());
    m_log.logRequest(request, response.getStatus(), errorMessage);
    return response;
}

HttpResponse ArenaService::handleRejection(const HttpRequest &httpRequest, HttpRequest::Rejection rejection)
{
    const ApiRequest request(httpRequest);
    const RouteMatch match = matchRoute(request);
    const int status = HttpRequest::getStatusFor(rejection);
    m_metrics.recordRequest(request.getMethod(), match.label, status, 0);
    m_log.logRequest(request, status, describeRejection(rejection));
    return match.dialect->makeErrorResponse(static_cast<HttpStatus>(status), describeRejection(rejection));
}

QString ArenaService::describeRejection(HttpRequest::Rejection rejection)
{
    switch (rejection) {
    case HttpRequest::Rejection::BadLength:
        return tr("Content-Length must be one whole number.");
    case HttpRequest::Rejection::CrossOrigin:
        return tr("The arena answers only at localhost, and not to pages of other sites.");
    case HttpRequest::Rejection::Chunked:
        return tr("Send the body whole, with a Content-Length.");
    case HttpRequest::Rejection::Compressed:
        return tr("Send the body without compression.");
    case HttpRequest::Rejection::BodyTooLarge:
        return tr("The body must have at most %1 bytes.").arg(HttpRequest::MaxBodyBytes);
    case HttpRequest::Rejection::PathTooLong:
        return tr("The path is too long.");
    case HttpRequest::Rejection::HeadersTooLarge:
        return tr("The headers are too large.");
    default:
        return tr("The request has an unknown method, or a malformed or oversized header or body.");
    }
}

} // namespace duelo
