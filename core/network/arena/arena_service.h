#pragma once

#include "core/network/arena/dialect.h"
#include "core/network/arena/metrics.h"
#include "core/network/arena/server_log.h"
#include "core/network/http/http_server.h"

namespace duelo {

/** Handles requests one at a time: selects the dialect and the route, runs it, then records metrics and logs. */
class ArenaService : public HttpHandler {
    Q_DECLARE_TR_FUNCTIONS(ArenaService)

public:
    static constexpr int MaxDelayMs = 10'000; ///< The maximum of --delay-ms.

    /** Reads --api and --delay-ms. The registry and the log must outlive it. */
    ArenaService(ArenaRegistry &registry, ServerLog &log, const ServerSettings &settings);

    /** Every route as "METHOD /pattern", with its dialect's prefix. */
    QStringList listRoutes() const;

    /** Binds a server to `port` on 127.0.0.1; 0 selects any free port. @throws Failure if binding fails. */
    std::unique_ptr<HttpServer> listen(int port);

    /** Converts errors to responses. Adds a random delay of up to --delay-ms, which counts in the duration metric. */
    HttpResponse handleRequest(const HttpRequest &httpRequest) override;

    /** An error response in the dialect of the path. */
    HttpResponse handleRejection(const HttpRequest &httpRequest, HttpRequest::Rejection rejection) override;

    /** False: its clients are local, and may be load tests. */
    bool isRateLimited() const override { return false; }

private:
    struct RouteMatch {
        const Dialect *dialect = nullptr;
        const Route *route = nullptr;
        QString label = "unmatched";
        QStringList allowedMethods;
    };

    QList<Route> createCommonRoutes();
    RouteMatch matchRoute(const ApiRequest &request) const;
    static QString describeRejection(HttpRequest::Rejection rejection);

    ArenaRegistry &m_registry;
    ServerLog &m_log;
    int m_delayMs;
    Metrics m_metrics;
    QList<Route> m_commonRoutes;
    const QList<Dialect> m_dialects = {Dialect::createRounds(), Dialect::createSimple()};
    const Dialect *m_defaultDialect = nullptr;
};

} // namespace duelo
