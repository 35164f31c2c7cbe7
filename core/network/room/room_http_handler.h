#pragma once

#include "core/network/http/http_handler.h"
#include "core/network/room/figure_cache.h"

#include <QObject>

namespace duelo {

/**
 * Serves the room's page and figures on the server's thread, and forwards WebSocket events to the GUI thread as
 * signals. It has no access to the lesson.
 */
class RoomHttpHandler : public QObject, public HttpHandler {
    Q_OBJECT

public:
    /** The figures must outlive it. */
    explicit RoomHttpHandler(const FigureCache &figures);

signals:
    /** A browser has opened a WebSocket. */
    void socketOpened(duelo::ConnectionId id, const QString &address);

    /** A browser sent `message`; empty unless the payload was a JSON object. */
    void messageReceived(duelo::ConnectionId id, const QJsonObject &message);

    /** The WebSocket `id` has closed. */
    void socketClosed(duelo::ConnectionId id);

private:
    HttpResponse handleRequest(const HttpRequest &request) override;
    HttpResponse handleRejection(const HttpRequest &request, HttpRequest::Rejection rejection) override;
    bool acceptsWebSocket(const HttpRequest &request) const override { return request.getPath() == "/socket"; }
    void handleSocketOpened(ConnectionId id, const HttpRequest &request) override
    {
        emit socketOpened(id, request.getPeerAddress());
    }
    void handleSocketMessage(ConnectionId id, const QByteArray &message) override;
    void handleSocketClosed(ConnectionId id) override { emit socketClosed(id); }

    HttpResponse loadResource(const QString &path) const;

    const FigureCache &m_figures;
    QByteArray m_language;
    QByteArray m_notFoundText;
};

} // namespace duelo
