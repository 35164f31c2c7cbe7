// Qt Network could list the interfaces, but loading it would slow every start of the game.
#include "core/network/http/network_interfaces.h"

#ifdef _WIN32
#include <winsock2.h>

#include <iphlpapi.h>
#else
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#endif

#include <vector>

namespace duelo {
namespace {

QString formatAddress(const sockaddr *address)
{
    return inet_ntoa(reinterpret_cast<const sockaddr_in *>(address)->sin_addr);
}

} // namespace

QList<std::pair<QString, QString>> listNetworkInterfaces()
{
    QList<std::pair<QString, QString>> interfaces;
#ifdef _WIN32
    std::vector<IP_ADAPTER_ADDRESSES> adapters(512);
    ULONG bytes = adapters.size() * sizeof adapters[0];
    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, nullptr, adapters.data(), &bytes) != NO_ERROR)
        return interfaces;
    for (const IP_ADAPTER_ADDRESSES *entry = adapters.data(); entry; entry = entry->Next) {
        if (entry->OperStatus == IfOperStatusUp && entry->FirstUnicastAddress)
            interfaces.append({formatAddress(entry->FirstUnicastAddress->Address.lpSockaddr),
                               QString::fromWCharArray(entry->FriendlyName)});
    }
#else
    ifaddrs *first = nullptr;
    if (getifaddrs(&first) != 0)
        return interfaces;
    for (const ifaddrs *entry = first; entry; entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET && (entry->ifa_flags & IFF_RUNNING))
            interfaces.append({formatAddress(entry->ifa_addr), entry->ifa_name});
    }
    freeifaddrs(first);
#endif
    return interfaces;
}

} // namespace duelo
