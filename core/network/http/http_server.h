#pragma once

#include "core/network/http/http_handler.h"

#include <memory>

namespace duelo {

/**
 * Serves an HttpHandler over HTTP and WebSocket, on one thread of its own that never waits for a client.
 *
 * HttpRequest and ConnectionLimiter have the other limits. Any thread may call it, and a call for a closed connection
 * is ignored.
 */
class HttpServer {
public:
    static constexpr int MaxMessageBytes = 2 * 1024;    ///< A larger message closes its WebSocket.
    static constexpr int MaxQueuedBytes = 1024 * 1024;  ///< A client with more unread bytes is disconnected.
    static constexpr int MaxBytesPerSecond = 64 * 1024; ///< Read from a rate-limited connection.

    /**
     * Binds `port` on the IPv4 `address`; 0 selects any free port.
     * @throws std::system_error with `address_not_available` if `address` is invalid, else `address_in_use`.
     */
    HttpServer(HttpHandler &handler, const QString &address, int port);

    /** Releases the port, and allows 250 ms for pending writes. */
    ~HttpServer();

    /** The bound port. */
    int getPort() const;

    /** Starts the server's thread. Until then, connections wait in the listen backlog. */
    void start();

    /** Queues a text message on a WebSocket; messages are sent in order. */
    void send(ConnectionId id, const QByteArray &message);

    /** Closes a WebSocket once its messages are sent. */
    void close(ConnectionId id);

    /** Exempts a connection from eviction: see ConnectionLimiter. */
    void markAuthenticated(ConnectionId id);

private:
    // Boost.Beast is slow to compile, so all code that uses it is in one translation unit.
    class Connection;
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace duelo
