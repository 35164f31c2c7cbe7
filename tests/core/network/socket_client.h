#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QtEndian>
#include <QtNetwork/QTcpSocket>

namespace duelo::test {

/** Runs the event loop until a condition holds; throws if it never does. */
inline void waitUntil(const char *what, const std::function<bool()> &condition)
{
    const QDeadlineTimer deadline(30'000);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error(std::string("never happened: ") + what);
        QTest::qWait(1);
    }
}

/** A plain connection to a loopback port, on which a test writes what it likes. */
class RawClient {
public:
    /** Connects, and sends the bytes. */
    explicit RawClient(int port, const QByteArray &bytes = {})
    {
        QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_socket, [this] { m_received += m_socket.readAll(); });
        m_socket.connectToHost(QHostAddress::LocalHost, port);
        m_socket.waitForConnected();
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        write(bytes);
    }

    /** Sends more. */
    void write(const QByteArray &bytes)
    {
        m_socket.write(bytes);
        m_socket.flush();
    }

    /** Stops reading, as a phone that froze. */
    void freeze()
    {
        m_socket.disconnect(&m_socket);
        m_socket.setReadBufferSize(1);
    }

    /** Every byte that the server has sent. */
    const QByteArray &received() const { return m_received; }

    /** Whether the server closed it, or was never there. */
    bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }

    /** Waits for the server to close it, and gives all that came. */
    QByteArray whole() const
    {
        waitUntil("the connection closed", [this] { return isClosed(); });
        return m_received;
    }

protected:
    QTcpSocket &socket() { return m_socket; }

private:
    QByteArray m_received;
    QTcpSocket m_socket;
};

/** The reply to a GET, with its headers. */
inline QByteArray httpGet(int port, const QString &path, const QByteArray &headers = "Host: 127.0.0.1\r\n")
{
    return RawClient(port, "GET " + path.toUtf8() + " HTTP/1.1\r\nConnection: close\r\n" + headers + "\r\n").whole();
}

/** The status of a reply; 0 if there is none. */
inline int statusIn(const QByteArray &reply)
{
    return reply.mid(9, 3).toInt();
}

/** A WebSocket that speaks JSON, with no browser. */
class SocketClient : public RawClient {
public:
    /** Asks for the socket, and waits for the answer. */
    explicit SocketClient(int port, const QByteArray &headers = "Host: 127.0.0.1\r\n")
        : RawClient(port, "GET /socket HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                          "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n" +
                              headers + "\r\n")
    {
        waitUntil("a handshake", [this] { return received().contains("\r\n\r\n") || isClosed(); });
        m_read = received().indexOf("\r\n\r\n") + 4;
        QObject::connect(&socket(), &QTcpSocket::readyRead, &socket(), [this] { readFrames(); });
    }

    /** A frame of text, or of another opcode, under a mask of zeros. */
    static QByteArray frame(const QByteArray &text, char opcode = 1)
    {
        const qsizetype size = text.size();
        QByteArray head(1, char(0x80 | opcode));
        if (size < 126)
            head.append(char(0x80 | size));
        else
            head.append(char(0x80 | 126)).append(char(size >> 8)).append(char(size));
        return head + QByteArray(4, 0) + text;
    }

    /** Sends one message. */
    void send(const QJsonObject &message) { write(frame(QJsonDocument(message).toJson(QJsonDocument::Compact))); }

    /** Has each message handed over as it arrives, instead of kept for next(). */
    void setListener(const std::function<void(const QJsonObject &)> &listener) { m_listener = listener; }

    /** Waits for the next message. */
    QJsonObject next()
    {
        waitUntil("a message", [this] { return !m_inbox.isEmpty(); });
        return m_inbox.takeFirst();
    }

    /** Sends a message and waits for the next. */
    QJsonObject ask(const QJsonObject &message)
    {
        send(message);
        return next();
    }

    /** How many messages wait for next(). */
    qsizetype waiting() const { return m_inbox.size(); }

private:
    void readFrames()
    {
        constexpr char Ping = 9;
        constexpr char Pong = 10;
        while (received().size() - m_read >= 2) {
            const char *start = received().constData() + m_read;
            const qsizetype left = received().size() - m_read;
            const int head = start[1] < 126 ? 2 : start[1] == 126 ? 4 : 10;
            if (left < head)
                return;
            const qint64 size = head == 2   ? start[1]
                                : head == 4 ? qFromBigEndian<quint16>(start + 2)
                                            : qFromBigEndian<qint64>(start + 2);
            if (left < head + size)
                return;
            m_read += head + size;
            const QByteArray payload(start + head, size);
            if ((start[0] & 15) == Ping)
                write(frame(payload, Pong));
            else if (m_listener)
                m_listener(QJsonDocument::fromJson(payload).object());
            else
                m_inbox.append(QJsonDocument::fromJson(payload).object());
        }
    }

    qsizetype m_read = 0;
    QList<QJsonObject> m_inbox;
    std::function<void(const QJsonObject &)> m_listener;
};

} // namespace duelo::test
