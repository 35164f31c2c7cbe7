#pragma once

#include "core/live/audience.h"
#include "core/network/http/http_handler.h"
#include "core/network/http/rate_limiter.h"
#include "core/storage/live/room_credentials.h"

#include <QTimer>

#include <map>

namespace duelo {

/** Verifies a browser's credentials: the room's code, or a seat's token. */
class RoomAuthenticator : public QObject {
    Q_OBJECT

public:
    static constexpr int FailureBurst = 40; ///< Wrong codes from one address, before it is rate-limited.
    static constexpr std::chrono::milliseconds FailureInterval{500}; ///< Between wrong codes after those.

    /** Takes the room's code and secret. */
    explicit RoomAuthenticator(RoomCredentials keys);

    /** The HMAC-SHA-256 of `text` under the room's secret, truncated to 128 bits, in hexadecimal. */
    static QString signText(const RoomCredentials &keys, const QString &text);

    /** A token for `seat`, valid until the teacher frees or removes the seat. */
    QString createToken(int seat, const Audience &audience) const;

    /** The seat that `token` is valid for, if any. */
    std::optional<int> verifyToken(const QString &token, const Audience &audience) const;

    /**
     * Emits codeVerified() at once, or later if `address` is rate-limited. The right code is queued too, or the
     * response time would reveal it. A connection has at most one queued check.
     */
    void requestCodeCheck(ConnectionId id, const QString &address, const QString &code);

    /** Removes a connection's queued check. */
    void cancelCodeCheck(ConnectionId id);

signals:
    /** The result of requestCodeCheck(). */
    void codeVerified(duelo::ConnectionId id, bool isRight);

private:
    struct Attempt {
        ConnectionId id;
        QString address;
        QString code;
    };

    bool tryVerifyCode(const Attempt &attempt);
    void processQueue();

    RoomCredentials m_keys;
    QList<Attempt> m_queue;
    std::map<QString, RateLimiter> m_failureLimiters;
    QTimer m_retryTimer;
};

} // namespace duelo
