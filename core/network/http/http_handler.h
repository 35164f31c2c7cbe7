#pragma once

#include "core/network/http/http_request.h"
#include "core/network/http/http_response.h"

namespace duelo {

/** Identifies a connection; unique within the process. */
using ConnectionId = quint64;

/** An HttpServer's callbacks. The server calls it on its own thread, one call at a time, and no call may throw. */
class HttpHandler {
public:
    virtual ~HttpHandler() = default;

    /** The response to a complete, valid request. */
    virtual HttpResponse handleRequest(const HttpRequest &request) = 0;

    /** The response to a rejected request. Its status should be HttpRequest::getStatusFor() of `rejection`. */
    virtual HttpResponse handleRejection(const HttpRequest &request, HttpRequest::Rejection rejection) = 0;

    /** The time limit for receiving a whole request. The limit for writing a response is six times this. */
    virtual std::chrono::milliseconds getRequestTimeout() const { return std::chrono::seconds(5); }

    /** Whether the rate limits of ConnectionLimiter apply. */
    virtual bool isRateLimited() const { return true; }

    /** Whether this request may upgrade to a WebSocket. If not, it goes to handleRequest(). */
    virtual bool acceptsWebSocket(const HttpRequest &) const { return false; }

    /** Called when a WebSocket has opened. */
    virtual void handleSocketOpened(ConnectionId, const HttpRequest &) {}

    /** Called for each message received on a WebSocket. */
    virtual void handleSocketMessage(ConnectionId, const QByteArray &) {}

    /** Called when an open WebSocket has closed. */
    virtual void handleSocketClosed(ConnectionId) {}
};

} // namespace duelo
