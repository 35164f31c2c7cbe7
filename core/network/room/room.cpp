#include "core/network/room/room.h"

#include "core/model/failure.h"
#include "core/network/http/network_interfaces.h"
#include "core/network/room/room_message_handler.h"

#include <QRegularExpression>

#include <system_error>

namespace duelo {
namespace {

/** 0 to 4; a lower rank is more likely to be reachable from students' devices. */
int getAddressRank(const RoomAddress &address)
{
    static const QRegularExpression virtualName(
        "^(docker|br-|veth|virbr|lx[cd]|vbox|vmnet|tun|tap|utun|wg|zt)|virtual|vmware|vpn|tailscale|bluetooth",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression privateRange(R"(^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.)");
    if (address.getHost().startsWith("127."))
        return 4;
    if (address.getHost().startsWith("169.254.")) // Link-local: DHCP failed.
        return 3;
    // VirtualBox's host-only adapter has a generic name on Windows.
    if (address.getInterfaceName().contains(virtualName) || address.getHost() == "192.168.56.1")
        return 2;
    return address.getHost().contains(privateRange) ? 0 : 1;
}

} // namespace

Room::Room(LiveSession &session) : m_session(session) {}

Room::~Room() = default;

QList<RoomAddress> Room::listAddresses()
{
    QList<RoomAddress> addresses;
    for (const auto &[host, name] : listNetworkInterfaces())
        addresses.append({host, name});
    if (addresses.isEmpty())
        addresses.append(RoomAddress{"127.0.0.1", "lo"});
    return rankAddresses(addresses);
}

QList<RoomAddress> Room::rankAddresses(QList<RoomAddress> addresses)
{
    std::ranges::stable_sort(addresses, {}, getAddressRank);
    return addresses;
}

void Room::open(const QString &host, int port)
{
    QList<int> ports = {port};
    if (port == 0)
        ports = {m_session.getCredentials().getPort() > 0 ? m_session.getCredentials().getPort() : DefaultPort,
                 DefaultPort, 0};
    m_messageHandler.reset();
    m_address.clear();
    emit connectionsChanged();
    listen(host == "localhost" ? "127.0.0.1" : host, ports);
    connect(m_messageHandler.get(), &RoomMessageHandler::connectionsChanged, this, &Room::connectionsChanged);
    const QString displayHost = host == "0.0.0.0" ? listAddresses().first().getHost() : host;
    m_address = "http://" + displayHost + ':' + QString::number(m_messageHandler->getPort());
    m_session.setAddress(host, m_messageHandler->getPort());
}

void Room::listen(const QString &host, const QList<int> &ports)
{
    for (const int port : ports) {
        try {
            m_messageHandler = std::make_unique<RoomMessageHandler>(m_session, host, port);
            return;
        } catch (const std::system_error &error) {
            if (error.code() == std::errc::address_not_available)
                throw Failure(tr("This computer does not have the address %1. Check its network, or choose another "
                                 "address.")
                                  .arg(host));
        }
    }
    throw Failure(tr("Port %1 is taken or not allowed. Close the program that uses it, or choose another port.")
                      .arg(ports.first()));
}

QString Room::getJoinLink() const
{
    return isOpen() ? m_address + "/#" + m_session.getCredentials().getCode() : QString();
}

bool Room::isConnected(int seat) const
{
    return isOpen() && m_messageHandler->isConnected(seat);
}

} // namespace duelo
