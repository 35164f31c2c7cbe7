#pragma once

#include <QList>
#include <QString>

namespace duelo {

/** The IPv4 address and the name of each network interface that is up, loopback included. */
QList<std::pair<QString, QString>> listNetworkInterfaces();

} // namespace duelo
