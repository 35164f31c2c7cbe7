#include "core/network/http/connection_limiter.h"

namespace duelo {

std::optional<ConnectionId> ConnectionLimiter::addConnection(ConnectionId id, const QString &address)
{
    // An address outlives its connections, or a client could evade its rate limit by reconnecting.
    if (std::ssize(m_addresses) >= 2 * MaxConnections)
        std::erase_if(m_addresses, [](const auto &entry) { return entry.second.unauthenticated.empty(); });

    m_clients[id].address = address;
    Address *largest = &m_addresses[address];
    largest->unauthenticated.insert(id);
    if (std::ssize(largest->unauthenticated) > MaxPerAddress)
        return *largest->unauthenticated.begin();
    if (std::ssize(m_clients) <= MaxConnections)
        return std::nullopt;
    for (auto &[otherAddress, state] : m_addresses) {
        if (state.unauthenticated.size() > largest->unauthenticated.size())
            largest = &state;
    }
    return *largest->unauthenticated.begin();
}

void ConnectionLimiter::markAuthenticated(ConnectionId id)
{
    if (m_clients.contains(id))
        m_addresses[m_clients.at(id).address].unauthenticated.erase(id);
}

void ConnectionLimiter::removeConnection(ConnectionId id)
{
    markAuthenticated(id);
    m_clients.erase(id);
}

RateLimiter::Clock::duration ConnectionLimiter::recordRequest(ConnectionId id, RateLimiter::Clock::time_point now)
{
    Client &client = m_clients.at(id);
    Address &state = m_addresses[client.address];
    const RateLimiter::Clock::duration connectionDelay = client.rateLimiter.recordEvent(now);
    return state.unauthenticated.contains(id) ? std::max(connectionDelay, state.rateLimiter.recordEvent(now))
                                              : connectionDelay;
}

} // namespace duelo
