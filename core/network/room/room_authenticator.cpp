#include "core/network/room/room_authenticator.h"

#include <QMessageAuthenticationCode>

namespace duelo {

RoomAuthenticator::RoomAuthenticator(RoomCredentials keys) : m_keys(std::move(keys))
{
    m_retryTimer.setInterval(FailureInterval / 5);
    connect(&m_retryTimer, &QTimer::timeout, this, &RoomAuthenticator::processQueue);
}

QString RoomAuthenticator::signText(const RoomCredentials &keys, const QString &text)
{
    return QMessageAuthenticationCode::hash(text.toUtf8(), keys.getSecret(), QCryptographicHash::Sha256)
        .left(16)
        .toHex();
}

QString RoomAuthenticator::createToken(int seat, const Audience &audience) const
{
    const QString payload =
        QString("seat %1, device %2").arg(seat).arg(audience.getSeats()[seat].getDeviceGeneration());
    return QString::number(seat) + '.' + signText(m_keys, payload);
}

std::optional<int> RoomAuthenticator::verifyToken(const QString &token, const Audience &audience) const
{
    const int seat = token.section('.', 0, 0).toInt();
    // Comparing the HMACs of the tokens prevents a timing attack.
    if (!audience.isPresent(seat) || signText(m_keys, token) != signText(m_keys, createToken(seat, audience)))
        return std::nullopt;
    return seat;
}

void RoomAuthenticator::requestCodeCheck(ConnectionId id, const QString &address, const QString &code)
{
    cancelCodeCheck(id);
    const bool hasQueuedAttempt = std::ranges::find(m_queue, address, &Attempt::address) != m_queue.end();
    if (!hasQueuedAttempt && tryVerifyCode({id, address, code}))
        return;
    m_queue.append({id, address, code});
    if (!m_retryTimer.isActive())
        m_retryTimer.start();
}

void RoomAuthenticator::cancelCodeCheck(ConnectionId id)
{
    m_queue.removeIf([id](const Attempt &attempt) { return attempt.id == id; });
}

/** @return false, without verifying, if the address of `attempt` is rate-limited. */
bool RoomAuthenticator::tryVerifyCode(const Attempt &attempt)
{
    const RateLimiter::Clock::time_point now = RateLimiter::Clock::now();
    RateLimiter &failureLimiter =
        m_failureLimiters.try_emplace(attempt.address, FailureBurst, FailureInterval).first->second;
    if (failureLimiter.getDelay(now) > RateLimiter::Clock::duration::zero())
        return false;
    const bool isRight = attempt.code == m_keys.getCode();
    if (!isRight)
        failureLimiter.recordEvent(now);
    emit codeVerified(attempt.id, isRight);
    return true;
}

void RoomAuthenticator::processQueue()
{
    QList<Attempt> waiting;
    for (const Attempt &attempt : std::exchange(m_queue, {})) {
        if (!tryVerifyCode(attempt))
            waiting.append(attempt);
    }
    m_queue = waiting;
    if (m_queue.isEmpty())
        m_retryTimer.stop();
}

} // namespace duelo
