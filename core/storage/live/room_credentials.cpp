#include "core/storage/live/room_credentials.h"

#include <QRandomGenerator>
#include <array>

namespace duelo {

RoomCredentials RoomCredentials::generate()
{
    std::array<quint32, 8> secret{};
    QRandomGenerator::system()->generate(secret.begin(), secret.end());
    return {QString::number(QRandomGenerator::system()->bounded(10'000, 100'000)),
            QByteArray(reinterpret_cast<const char *>(secret.data()), sizeof secret)};
}

void RoomCredentials::setAddress(const QString &host, int port)
{
    m_host = host;
    m_port = port;
}

} // namespace duelo
