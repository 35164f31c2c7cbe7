#pragma once

#include "core/network/http/http_handler.h"
#include "core/network/http/rate_limiter.h"

#include <map>
#include <optional>
#include <set>

namespace duelo {

/**
 * Limits the number of a server's connections, and the rate of their requests.
 *
 * A school's router may put hundreds of students behind one IP address, so no address is rejected. At MaxConnections,
 * it evicts the oldest unauthenticated connection of the address that has the most.
 */
class ConnectionLimiter {
public:
    static constexpr int MaxConnections = 900;     ///< Below Linux's default limit of 1,024 file descriptors.
    static constexpr int MaxPerAddress = 700;      ///< Unauthenticated connections from one address.
    static constexpr int ConnectionBurst = 40;     ///< Requests or messages that a connection may send at once.
    static constexpr int ConnectionPerSecond = 20; ///< After the burst.
    static constexpr int AddressBurst = 4000;      ///< Shared by the unauthenticated connections of an address.
    static constexpr int AddressPerSecond = 1000;  ///< After the burst.

    /** Adds an unauthenticated connection. @return the connection to evict, if a limit is exceeded. */
    std::optional<ConnectionId> addConnection(ConnectionId id, const QString &address);

    /** Exempts a connection from eviction, and from its address's rate limit. */
    void markAuthenticated(ConnectionId id);

    /** Removes a connection; an unknown `id` is ignored. */
    void removeConnection(ConnectionId id);

    /** Counts a request or a message. @return the delay before it may be read. */
    RateLimiter::Clock::duration recordRequest(ConnectionId id, RateLimiter::Clock::time_point now);

private:
    static constexpr RateLimiter::Clock::duration Second = std::chrono::seconds(1);

    struct Client {
        QString address;
        RateLimiter rateLimiter{ConnectionBurst, Second / ConnectionPerSecond};
    };

    struct Address {
        std::set<ConnectionId> unauthenticated;
        RateLimiter rateLimiter{AddressBurst, Second / AddressPerSecond};
    };

    std::map<ConnectionId, Client> m_clients;
    std::map<QString, Address> m_addresses;
};

} // namespace duelo
