#include "core/network/http/http_server.h"

#include "core/network/http/connection_limiter.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <atomic>
#include <deque>
#include <thread>

namespace duelo {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using Tcp = asio::ip::tcp;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Stream = beast::basic_stream<Tcp, Executor, beast::simple_rate_policy>;
using Error = beast::error_code;
using Rejection = HttpRequest::Rejection;

QByteArray toByteArray(beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

/** Otherwise a child process, such as duelo-sound, would inherit the socket and keep it open. */
void disableInheritance(Socket::native_handle_type handle)
{
#ifdef _WIN32
    SetHandleInformation(reinterpret_cast<HANDLE>(SOCKET(handle)), HANDLE_FLAG_INHERIT, 0);
#else
    fcntl(handle, F_SETFD, FD_CLOEXEC);
#endif
}

} // namespace

/** The listening socket, its connections, and the I/O thread that runs them. */
class HttpServer::Engine {
public:
    Engine(HttpHandler &handler, const QString &address, int port);
    ~Engine();

    HttpHandler &getHandler() { return m_handler; }
    ConnectionLimiter &getLimiter() { return m_limiter; }
    int getPort() const { return m_port; }
    void start() { m_thread = std::thread(&Engine::run, this); }
    void removeConnection(ConnectionId id);

    /** Runs `job` on the server's thread, unless the connection has closed. */
    void postToConnection(ConnectionId id, const std::function<void(Connection &)> &job);

private:
    void accept();
    void addConnection(Socket socket);
    void run();

    HttpHandler &m_handler;
    asio::io_context m_io{1};
    asio::basic_socket_acceptor<Tcp, Executor> m_acceptor{m_io};
    asio::steady_timer m_retryTimer{m_io};
    int m_port = 0;
    ConnectionLimiter m_limiter;
    std::map<ConnectionId, std::shared_ptr<Connection>> m_connections;
    std::thread m_thread;
};

/** One client connection: a series of requests, the last of which may upgrade it to a WebSocket. */
class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Engine &engine, ConnectionId id, Socket socket, QString peer)
        : m_engine(engine), m_handler(engine.getHandler()), m_id(id), m_peer(std::move(peer)),
          m_socket(std::move(socket)), m_timer(m_socket.get_executor())
    {
        if (m_handler.isRateLimited())
            getStream().rate_policy().read_limit(MaxBytesPerSecond);
    }

    void awaitRequest() { continueWithinRateLimit(&Connection::readHead); }

    void send(const QByteArray &message)
    {
        if (m_isClosing)
            return;
        if (m_queuedBytes > MaxQueuedBytes)
            return abortConnection();
        m_queuedBytes += message.size();
        m_queue.push_back(message);
        if (m_queue.size() == 1)
            writeMessage();
    }

    /** Closes the connection once its pending writes are done. */
    void closeGracefully()
    {
        m_isClosing = true;
        if (m_response)
            m_timer.cancel();
        else if (m_queue.empty())
            abortConnection();
        else
            continueAfter(1s, &Connection::abortConnection);
    }

    void abortConnection()
    {
        if (m_isAborted)
            return;
        m_isAborted = true;
        getStream().close();
        m_timer.cancel();
        if (m_isWebSocket)
            m_handler.handleSocketClosed(m_id);
        m_engine.removeConnection(m_id);
    }

private:
    using Continuation = void (Connection::*)();

    Stream &getStream() { return m_socket.next_layer(); }

    /** A completion handler that calls `continuation`, or aborts the connection on an error. */
    auto bindContinuation(Continuation continuation)
    {
        return [self = shared_from_this(), continuation](Error error, size_t = 0) {
            if (error || self->m_isAborted)
                self->abortConnection();
            else
                (*self.*continuation)();
        };
    }

    void continueAfter(RateLimiter::Clock::duration delay, Continuation continuation)
    {
        if (delay == 0s)
            return (this->*continuation)();
        m_timer.expires_after(delay);
        m_timer.async_wait([next = bindContinuation(continuation)](Error) { next({}); });
    }

    void continueWithinRateLimit(Continuation continuation)
    {
        continueAfter(m_handler.isRateLimited() ? m_engine.getLimiter().recordRequest(m_id, RateLimiter::Clock::now())
                                                : 0s,
                      continuation);
    }

    void readHead()
    {
        m_parser.emplace();
        m_parser->header_limit(HttpRequest::MaxLineBytes + 2 * HttpRequest::MaxHeaderBytes);
        m_parser->body_limit(HttpRequest::MaxBodyBytes);
        getStream().expires_after(m_handler.getRequestTimeout());
        http::async_read_header(getStream(), m_buffer, *m_parser,
                                [self = shared_from_this()](Error error, size_t) { self->handleHead(error); });
    }

    void handleHead(Error error)
    {
        const bool isBadHttp = error.category() == make_error_code(http::error::bad_method).category() &&
                               error != http::error::end_of_stream && error != http::error::partial_message;
        if (m_isAborted || (error && !isBadHttp))
            return abortConnection();
        const auto &head = m_parser->get();
        m_request.emplace(toByteArray(head.method_string()), toByteArray(head.target()), m_peer);
        for (const auto &field : head)
            m_request->addHeader(toByteArray(field.name_string()), toByteArray(field.value()));

        if (const Rejection rejection = validateHead(error); rejection != Rejection::None) {
            m_isClosing = true; // The unread body must not be parsed as the next request.
            scheduleResponse(m_handler.handleRejection(*m_request, rejection));
        } else if (beast::websocket::is_upgrade(head) && m_handler.acceptsWebSocket(*m_request)) {
            upgrade();
        } else if (m_request->getHeader("expect") == "100-continue") {
            m_head = "HTTP/1.1 100 Continue\r\n\r\n";
            write({}, &Connection::readBody);
        } else {
            readBody();
        }
    }

    Rejection validateHead(Error error)
    {
        if (error == http::error::header_limit)
            return m_request->getMethod().isEmpty() ? Rejection::PathTooLong : Rejection::HeadersTooLarge;
        if (error == http::error::bad_content_length)
            return Rejection::BadLength;
        if (error == http::error::bad_transfer_encoding)
            return Rejection::Chunked;
        Error ignored;
        const std::string localAddress = getStream().socket().local_endpoint(ignored).address().to_string();
        const Rejection rejection = m_request->validateHeaders(QString::fromStdString(localAddress));
        return error && rejection == Rejection::None ? Rejection::Malformed : rejection;
    }

    void readBody()
    {
        if (m_parser->is_done())
            return dispatchRequest();
        http::async_read(getStream(), m_buffer, *m_parser, bindContinuation(&Connection::dispatchRequest));
    }

    void dispatchRequest()
    {
        m_request->setBody(toByteArray(m_parser->get().body()));
        m_isClosing = !m_parser->keep_alive();
        scheduleResponse(m_handler.handleRequest(*m_request));
    }

    void scheduleResponse(const HttpResponse &response)
    {
        m_response = response;
        continueAfter(response.getDelay(), &Connection::writeResponse);
    }

    void writeResponse()
    {
        m_head = "HTTP/1.1 " + QByteArray::number(m_response->getStatus()) + ' ' +
                 toByteArray(http::obsolete_reason(http::int_to_status(m_response->getStatus()))) + "\r\n" +
                 m_response->getHeaders() +
                 (m_isClosing ? "Connection: close\r\n\r\n" : "Connection: keep-alive\r\n\r\n");
        getStream().expires_after(6 * m_handler.getRequestTimeout());
        const QByteArray &body = m_response->getBody();
        write(asio::buffer(body.constData(), m_request->getMethod() == "HEAD" ? 0 : body.size()),
              &Connection::finishResponse);
    }

    void write(asio::const_buffer body, Continuation continuation)
    {
        const asio::const_buffer head(m_head.constData(), m_head.size());
        asio::async_write(getStream(), std::array{head, body}, bindContinuation(continuation));
    }

    void finishResponse()
    {
        m_response.reset();
        if (!m_isClosing)
            return awaitRequest();
        Error ignored;
        std::ignore = getStream().socket().shutdown(Socket::shutdown_send, ignored);
        getStream().expires_after(1s);
        discardInput();
    }

    /** Closing with unread input would reset the connection, and the client might lose the response. */
    void discardInput()
    {
        m_buffer.clear();
        getStream().async_read_some(m_buffer.prepare(HttpRequest::MaxLineBytes),
                                    bindContinuation(&Connection::discardInput));
    }

    void upgrade()
    {
        getStream().expires_never();
        // An idle client is pinged at half the idle timeout; browsers reply automatically.
        m_socket.set_option(beast::websocket::stream_base::timeout{m_handler.getRequestTimeout(),
                                                                   4 * m_handler.getRequestTimeout(), true});
        m_socket.read_message_max(MaxMessageBytes);
        m_socket.auto_fragment(false);
        m_socket.async_accept(m_parser->get(), bindContinuation(&Connection::finishUpgrade));
    }

    void finishUpgrade()
    {
        m_isWebSocket = true;
        m_handler.handleSocketOpened(m_id, *m_request);
        m_parser.reset();
        m_request.reset();
        readMessage();
    }

    void readMessage()
    {
        m_buffer.clear();
        m_socket.async_read(m_buffer, bindContinuation(&Connection::dispatchMessage));
    }

    void dispatchMessage()
    {
        m_handler.handleSocketMessage(m_id,
                                      QByteArray(static_cast<const char *>(m_buffer.data().data()), m_buffer.size()));
        continueWithinRateLimit(&Connection::readMessage);
    }

    void writeMessage()
    {
        const QByteArray &message = m_queue.front();
        m_socket.async_write(asio::buffer(message.constData(), message.size()),
                             bindContinuation(&Connection::finishMessage));
    }

    void finishMessage()
    {
        m_queuedBytes -= m_queue.front().size();
        m_queue.pop_front();
        if (!m_queue.empty())
            writeMessage();
        else if (m_isClosing)
            abortConnection();
    }

    Engine &m_engine;
    HttpHandler &m_handler;
    ConnectionId m_id;
    QString m_peer;
    beast::websocket::stream<Stream, false> m_socket;
    asio::steady_timer m_timer;
    beast::flat_buffer m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    std::optional<HttpRequest> m_request;
    std::optional<HttpResponse> m_response;
    QByteArray m_head;
    std::deque<QByteArray> m_queue;
    qsizetype m_queuedBytes = 0;
    bool m_isWebSocket = false;
    bool m_isClosing = false;
    bool m_isAborted = false;
};

HttpServer::Engine::Engine(HttpHandler &handler, const QString &address, int port) : m_handler(handler)
{
    try {
        m_acceptor.open(Tcp::v4());
        disableInheritance(m_acceptor.native_handle());
#ifndef _WIN32 // On Windows, SO_REUSEADDR would let a second server share the port.
        m_acceptor.set_option(Socket::reuse_address(true));
#endif
        m_acceptor.bind({asio::ip::make_address_v4(address.toStdString()), quint16(port)});
        m_acceptor.listen();
        m_port = m_acceptor.local_endpoint().port();
    } catch (const boost::system::system_error &error) {
        const bool isAddressUnavailable =
            error.code() == boost::system::errc::address_not_available || error.code() == asio::error::invalid_argument;
        throw std::system_error(
            make_error_code(isAddressUnavailable ? std::errc::address_not_available : std::errc::address_in_use));
    }
    accept();
}

HttpServer::Engine::~Engine()
{
    asio::post(m_io, [this] { m_io.stop(); });
    if (m_thread.joinable())
        m_thread.join();
}

void HttpServer::Engine::run()
{
    m_io.run();
    m_acceptor.close();
    for (const auto &[id, connection] : std::map(m_connections))
        connection->closeGracefully();
    m_io.restart();
    const auto deadline = RateLimiter::Clock::now() + 250ms;
    while (!m_connections.empty() && m_io.run_one_until(deadline) > 0) {
    }
}

void HttpServer::Engine::accept()
{
    m_acceptor.async_accept(m_io.get_executor(), [this](Error error, Socket socket) {
        if (!m_acceptor.is_open())
            return;
        if (!error) {
            addConnection(std::move(socket));
            return accept();
        }
        m_retryTimer.expires_after(50ms); // File descriptors may be exhausted; an immediate retry would spin.
        m_retryTimer.async_wait([this](Error) { accept(); });
    });
}

void HttpServer::Engine::addConnection(Socket socket)
{
    static std::atomic<ConnectionId> lastId = 0;
    Error error;
    const QString peer = QString::fromStdString(socket.remote_endpoint(error).address().to_string());
    if (error || socket.set_option(Tcp::no_delay(true), error))
        return;
    disableInheritance(socket.native_handle());
    const ConnectionId id = ++lastId;
    const auto connection = std::make_shared<Connection>(*this, id, std::move(socket), peer);
    m_connections.emplace(id, connection);
    const std::optional<ConnectionId> evicted = m_limiter.addConnection(id, peer);
    connection->awaitRequest();
    if (evicted)
        std::shared_ptr(m_connections.at(*evicted))->abortConnection();
}

void HttpServer::Engine::removeConnection(ConnectionId id)
{
    m_limiter.removeConnection(id);
    m_connections.erase(id);
}

void HttpServer::Engine::postToConnection(ConnectionId id, const std::function<void(Connection &)> &job)
{
    asio::post(m_io, [this, id, job] {
        if (m_connections.contains(id))
            job(*std::shared_ptr(m_connections.at(id)));
    });
}

HttpServer::HttpServer(HttpHandler &handler, const QString &address, int port)
    : m_engine(std::make_unique<Engine>(handler, address, port))
{
}

HttpServer::~HttpServer() = default;

int HttpServer::getPort() const
{
    return m_engine->getPort();
}

void HttpServer::start()
{
    m_engine->start();
}

void HttpServer::send(ConnectionId id, const QByteArray &message)
{
    m_engine->postToConnection(id, [message](Connection &connection) { connection.send(message); });
}

void HttpServer::close(ConnectionId id)
{
    m_engine->postToConnection(id, &Connection::closeGracefully);
}

void HttpServer::markAuthenticated(ConnectionId id)
{
    m_engine->postToConnection(
        id, [&limiter = m_engine->getLimiter(), id](Connection &) { limiter.markAuthenticated(id); });
}

} // namespace duelo
