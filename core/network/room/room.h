#pragma once

#include <QList>
#include <QObject>

#include <memory>

namespace duelo {

class LiveSession;
class RoomMessageHandler;

/** A local address on which a Room can listen. */
class RoomAddress {
public:
    /** The interface's name may be empty. */
    RoomAddress(QString host, QString interfaceName)
        : m_host(std::move(host)), m_interfaceName(std::move(interfaceName))
    {
    }

    /** An IPv4 address of this machine. */
    const QString &getHost() const { return m_host; }

    /** The system's name for the network interface. */
    const QString &getInterfaceName() const { return m_interfaceName; }

private:
    QString m_host;
    QString m_interfaceName;
};

/** Serves a live lesson to browsers on the local network. No socket is bound before open(). */
class Room : public QObject {
    Q_OBJECT

public:
    static constexpr int DefaultPort = 8080; ///< The preferred port; unprivileged and short to type.

    /** Starts closed. The session must outlive it. */
    explicit Room(LiveSession &session);

    /** Stops listening. The session keeps the address, so that a resumed lesson reopens on it. */
    ~Room() override;

    /** This machine's addresses, the likeliest for a classroom first, and loopback last. */
    static QList<RoomAddress> listAddresses();

    /** Sorts `addresses` in the order of listAddresses(). */
    static QList<RoomAddress> rankAddresses(QList<RoomAddress> addresses);

    /**
     * Listens on `host` and `port`, closing any current socket. Port 0 tries the session's previous port, then
     * DefaultPort, then any free one.
     * @throws Failure with a message for the teacher; the room is then closed.
     */
    void open(const QString &host, int port);

    /** Whether it listens. */
    bool isOpen() const { return m_messageHandler != nullptr; }

    /** The URL, such as `http://192.168.0.7:8080`; empty while it is closed. */
    QString getAddress() const { return m_address; }

    /** The URL with the room's code as its fragment, for a QR code. */
    QString getJoinLink() const;

    /** Whether a seat's browser has an open WebSocket. */
    bool isConnected(int seat) const;

signals:
    /** isConnected() has changed for some seat. */
    void connectionsChanged();

private:
    void listen(const QString &host, const QList<int> &ports);

    LiveSession &m_session;
    std::unique_ptr<RoomMessageHandler> m_messageHandler;
    QString m_address;
};

} // namespace duelo
