#pragma once

#include "core/network/http/http_server.h"
#include "core/network/room/room_authenticator.h"
#include "core/network/room/room_http_handler.h"
#include "core/network/room/room_state_serializer.h"
#include "core/storage/live/live_session.h"

namespace duelo {

/**
 * An open room, on the GUI thread. It converts browsers' messages into LiveAction values and broadcasts the new state.
 * A browser can only join, vote and give its name back. The protocol is in docs/room.md.
 */
class RoomMessageHandler : public QObject {
    Q_OBJECT

public:
    /** Listens until it is destroyed. @throws std::system_error as HttpServer. */
    RoomMessageHandler(LiveSession &session, const QString &host, int port);

    /** The bound port. */
    int getPort() const { return m_server.getPort(); }

    /** Whether a browser holds this seat now. */
    bool isConnected(int seat) const { return m_connectionBySeat.contains(seat); }

signals:
    /** isConnected() has changed for some seat. */
    void connectionsChanged();

private:
    struct Client {
        QString address;
        bool knowsCode = false;
        bool hasToken = false;
        std::optional<int> seat;
        QList<int> disownedSeats; // They hold the votes that it cast under names that it gave back.
    };

    void handleMessage(ConnectionId id, const QJsonObject &message);
    void dispatchMessage(ConnectionId id, const QJsonObject &message);
    void handleCodeResult(ConnectionId id, bool knowsCode);
    void handleToken(ConnectionId id, const QString &token);
    void handleJoin(ConnectionId id, const QJsonObject &message);
    void handleDisown(ConnectionId id, int seat);
    void handleVote(int seat, const QJsonObject &message);
    void assignSeat(ConnectionId id, int seat);
    void disconnectSeat(int seat, const QString &reason);
    void removeClient(ConnectionId id);

    void handleAction(const LiveAction &action);
    void broadcastLesson();
    void confirmStored();
    void sendLesson(int seat);
    void sendMessage(ConnectionId id, const QJsonObject &message);
    void sendRefusal(ConnectionId id, const QString &reason, const QString &message = {});

    LiveSession &m_session;
    QByteArray m_rosterMessage;
    RoomAuthenticator m_authenticator;
    FigureCache m_figures;
    std::optional<RoomStateSerializer> m_serializer;
    QHash<ConnectionId, Client> m_clients;
    QHash<int, ConnectionId> m_connectionBySeat;
    QHash<int, qsizetype> m_pendingActionCounts; // By seat: the stored count that covers its latest action.
    RoomHttpHandler m_httpHandler;
    HttpServer m_server;
};

} // namespace duelo
