#pragma once

#include "core/network/arena/route.h"

namespace duelo {

/** One variant of the arena's HTTP API: its routes, its field names and its error format. */
class Dialect {
    Q_DECLARE_TR_FUNCTIONS(Dialect)

public:
    /** The dialect in which characters have ids, and the client plays a battle one round at a time. */
    static Dialect createRounds();

    /** The dialect in which characters are identified by name, and one request plays a whole battle. */
    static Dialect createSimple();

    /** The first segment of its paths, and its name for --api. */
    const QString &getName() const { return m_name; }

    /** Its routes, without that segment. */
    const QList<Route> &getRoutes() const { return m_routes; }

    /** An error response, with this dialect's body. */
    HttpResponse makeErrorResponse(HttpStatus status, const QString &message) const
    {
        return makeJsonResponse(status, m_errorBody(status, message));
    }

private:
    using ErrorBody = std::function<QJsonObject(HttpStatus, const QString &)>;

    Dialect(QString name, QList<Route> routes, ErrorBody errorBody)
        : m_name(std::move(name)), m_routes(std::move(routes)), m_errorBody(std::move(errorBody))
    {
    }

    QString m_name;
    QList<Route> m_routes;
    ErrorBody m_errorBody;
};

} // namespace duelo
