#pragma once

#include "core/network/arena/api_error.h"
#include "core/network/arena/api_request.h"
#include "core/network/arena/api_response.h"
#include "core/network/arena/arena_registry.h"

#include <QMap>

#include <functional>

namespace duelo {

/** A method and a path pattern, such as GET /character/:id, with their handler. */
class Route {
public:
    /** Handles a request, or throws an ApiError. A pattern's parameter is the request's last segment. */
    using Handler = std::function<HttpResponse(ArenaRegistry &, const ApiRequest &)>;

    /** Overrides of the default status for each ApiError::Cause. */
    using Statuses = QMap<ApiError::Cause, HttpStatus>;

    /** In `pattern`, a segment that starts with a colon matches any segment. */
    Route(QString method, const QString &pattern, Handler handler, Statuses statuses = {});

    /** Such as "GET". */
    const QString &getMethod() const { return m_method; }

    /** The path as it was declared. */
    const QString &getPattern() const { return m_pattern; }

    /** Whether the path with these `segments` matches the pattern. */
    bool matches(const QStringList &segments) const;

    /** Runs the handler. */
    HttpResponse handleRequest(ArenaRegistry &registry, const ApiRequest &request) const
    {
        return m_handler(registry, request);
    }

    /** The status that this route returns for `cause`. */
    HttpStatus getStatusFor(ApiError::Cause cause) const;

private:
    QString m_method;
    QString m_pattern;
    QStringList m_segments;
    Handler m_handler;
    Statuses m_statuses;
};

} // namespace duelo
