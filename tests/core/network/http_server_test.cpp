#include "core/network/http/connection_limiter.h"
#include "core/network/http/http_server.h"
#include "tests/core/network/socket_client.h"

#include <atomic>

using namespace duelo;
using namespace duelo::test;
using namespace std::chrono_literals;

namespace {

/** Echoes requests and WebSocket messages, and counts messages and closed sockets. */
class EchoHandler : public HttpHandler {
public:
    explicit EchoHandler(std::chrono::milliseconds timeout = 60s) : m_timeout(timeout) { m_server.start(); }

    HttpServer &getServer() { return m_server; }
    int getPort() const { return m_server.getPort(); }
    ConnectionId getLastId() const { return m_lastId; }
    int getMessageCount() const { return m_messageCount; }
    int getClosedCount() const { return m_closedCount; }

private:
    HttpResponse handleRequest(const HttpRequest &request) override
    {
        HttpResponse response(200, "text/plain",
                              (request.getPath() + '|' + request.getQuery()["q"]).toUtf8() + request.getBody());
        response.setDelay(request.getPath() == "/late" ? 1h : 0s);
        return response;
    }

    HttpResponse handleRejection(const HttpRequest &, HttpRequest::Rejection rejection) override
    {
        return {HttpRequest::getStatusFor(rejection), "text/plain", {}};
    }

    void handleSocketMessage(ConnectionId id, const QByteArray &message) override
    {
        m_lastId = id;
        ++m_messageCount;
        m_server.send(id, message);
    }

    std::chrono::milliseconds getRequestTimeout() const override { return m_timeout; }
    bool acceptsWebSocket(const HttpRequest &) const override { return true; }
    void handleSocketClosed(ConnectionId) override { ++m_closedCount; }

    std::chrono::milliseconds m_timeout;
    std::atomic<ConnectionId> m_lastId = 0;
    std::atomic<int> m_messageCount = 0;
    std::atomic<int> m_closedCount = 0;
    HttpServer m_server{*this, "127.0.0.1", 0};
};

const QJsonObject Greeting = {{"say", "olá"}};

} // namespace

class HttpServerTest : public QObject {
    Q_OBJECT

private slots:
    void answersRequestsInOrderOnOneConnection()
    {
        const EchoHandler handler;
        const QByteArray responses =
            RawClient(handler.getPort(), "GET /a%20b?q=1+%2B=2 HTTP/1.1\r\n\r\nHEAD /hidden HTTP/1.1\r\n\r\n"
                                         "POST /c HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 4\r\n"
                                         "Connection: close\r\n\r\nbody")
                .whole();
        QCOMPARE(responses.count("HTTP/1.1 200 OK"), 3);
        QVERIFY2(responses.contains("/a b|1 +=2HTTP") && responses.contains("100 Continue") &&
                     responses.endsWith("/c|body"),
                 responses);
        QVERIFY(!responses.contains("hidden"));
    }

    void rejectsOversizedRequestBeforeItEnds()
    {
        const EchoHandler handler;
        const auto getStatus = [&](const QByteArray &bytes) {
            return statusIn(RawClient(handler.getPort(), bytes).whole());
        };
        QCOMPARE(getStatus("GET /" + QByteArray(50'000, 'x')), 414);
        QCOMPARE(getStatus("GET / HTTP/1.1\r\n" + QByteArray("A: b\r\n").repeated(9000)), 431);
        QCOMPARE(getStatus("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"), 413);
        QCOMPARE(getStatus("POST / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 1\r\n\r\n"), 400);
        QCOMPARE(getStatus("POST / HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n"), 411);
        QCOMPARE(getStatus("\x16\x03\x01 a browser that tries TLS first"), 400);
    }

    void timesOutIdleAndSlowClients()
    {
        const EchoHandler handler(100ms);
        RawClient slowClient(handler.getPort(), "GET / HTTP/1.1\r\nA: ");
        const RawClient idleClient(handler.getPort());
        const RawClient partialBodyClient(handler.getPort(), "POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n.");
        waitUntil("the slow client is disconnected", [&] {
            if (!slowClient.isClosed())
                slowClient.write("a");
            return slowClient.isClosed();
        });
        QCOMPARE(slowClient.received() + idleClient.whole() + partialBodyClient.whole(), "");

        const EchoHandler socketHandler(500ms);
        SocketClient stalledClient(socketHandler.getPort());
        stalledClient.freeze();
        waitUntil("the socket that ignores pings is disconnected", [&] { return socketHandler.getClosedCount() == 1; });
    }

    void delayedResponseBlocksNoOtherClientAndIsSentAtShutdown()
    {
        std::optional<EchoHandler> handler(std::in_place);
        const int port = handler->getPort();
        const RawClient delayedClient(port, "GET /late HTTP/1.1\r\n\r\n");
        const RawClient slowClient(port, "GET / HT");
        QCOMPARE(statusIn(httpGet(port, "/")), 200);
        QCOMPARE(delayedClient.received(), "");
        handler.reset();
        QCOMPARE(statusIn(delayedClient.whole()), 200);
        QCOMPARE(httpGet(port, "/"), "");
    }

    void rateLimitsOneClientWhileServingOthers()
    {
        const EchoHandler handler;
        SocketClient flooder(handler.getPort());
        QElapsedTimer timer;
        timer.start();
        flooder.write(SocketClient::frame("{}").repeated(100'000));
        waitUntil("the burst", [&] { return handler.getMessageCount() > ConnectionLimiter::ConnectionBurst + 2; });
        QCOMPARE(SocketClient(handler.getPort()).ask(Greeting), Greeting);
        const int messageCount = handler.getMessageCount();
        QVERIFY(messageCount <= ConnectionLimiter::ConnectionBurst + 3 +
                                    ConnectionLimiter::ConnectionPerSecond * timer.elapsed() / 1000);
    }

    void disconnectsOnlyClientsThatStopReading()
    {
        EchoHandler handler;
        SocketClient reader(handler.getPort());
        SocketClient stalledClient(handler.getPort());
        reader.ask(Greeting);
        const ConnectionId readerId = handler.getLastId();
        stalledClient.ask(Greeting);
        stalledClient.freeze();
        const QByteArray large = QJsonDocument(QJsonObject{{"a", QString(500'000, 'x')}}).toJson();
        for (int sent = 0; sent < 100 && handler.getClosedCount() == 0; ++sent) {
            handler.getServer().send(handler.getLastId(), large);
            handler.getServer().send(readerId, large);
            QCOMPARE(reader.next()["a"].toString().size(), 500'000);
        }
        QCOMPARE(handler.getClosedCount(), 1);
        QCOMPARE(reader.ask(Greeting), Greeting);
    }

    void closesSocketOnOversizedMessage()
    {
        const EchoHandler handler;
        SocketClient client(handler.getPort());
        client.write(SocketClient::frame(QByteArray(HttpServer::MaxMessageBytes + 1, 'x')));
        client.whole();
        QCOMPARE(handler.getMessageCount(), 0);
    }

    void evictsOldestUnauthenticatedConnection()
    {
        EchoHandler handler;
        SocketClient authenticatedClient(handler.getPort());
        authenticatedClient.ask(Greeting);
        handler.getServer().markAuthenticated(handler.getLastId());
        authenticatedClient.ask(Greeting);
        std::list<RawClient> idleClients;
        for (int index = 0; index < ConnectionLimiter::MaxPerAddress; ++index)
            idleClients.emplace_back(handler.getPort());
        QCOMPARE(statusIn(httpGet(handler.getPort(), "/")), 200);
        idleClients.front().whole();
        QCOMPARE(std::ranges::count_if(idleClients, &RawClient::isClosed), 1);
        QCOMPARE(authenticatedClient.ask(Greeting), Greeting);
    }

    void evictsFromTheAddressWithMostUnauthenticatedConnections()
    {
        ConnectionLimiter limiter;
        for (int id = 0; id < ConnectionLimiter::MaxConnections; ++id)
            QVERIFY(!limiter.addConnection(id, id < 400 ? "school" : "flooder"));
        QCOMPARE(limiter.addConnection(1000, "phone").value_or(0), 400);
        limiter.removeConnection(400);
        for (int id = 401; id < ConnectionLimiter::MaxConnections; ++id)
            limiter.markAuthenticated(id);
        QCOMPARE(limiter.addConnection(1001, "phone").value_or(1), 0);
    }

    void sharesRateLimitOnlyAmongUnauthenticatedConnectionsOfAnAddress()
    {
        ConnectionLimiter limiter;
        const RateLimiter::Clock::time_point now = RateLimiter::Clock::now();
        ConnectionId id = 0;
        for (; id < 10 * ConnectionLimiter::AddressBurst; ++id) {
            limiter.addConnection(id, "school");
            const RateLimiter::Clock::duration delay = limiter.recordRequest(id, now);
            QVERIFY((delay == 0s) == (id < ConnectionLimiter::AddressBurst) && delay <= 1s);
            limiter.removeConnection(id);
        }
        limiter.addConnection(id, "school");
        QVERIFY(limiter.recordRequest(id, now + 2s) == 0s);
        limiter.addConnection(++id, "school");
        limiter.markAuthenticated(id);
        QVERIFY(limiter.recordRequest(id, now) == 0s);
        limiter.addConnection(++id, "phone");
        QVERIFY(limiter.recordRequest(id, now) == 0s);
    }
};

QTEST_GUILESS_MAIN(HttpServerTest)
#include "http_server_test.moc"
