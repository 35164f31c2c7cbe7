#pragma once

#include <QByteArray>
#include <QString>

namespace duelo {

/** The credentials and address of a room. They are stored, so that browsers can rejoin their seats after a restart. */
class RoomCredentials {
public:
    /** Generates a code and a secret with the system's secure generator, since the lesson's seed is predictable. */
    static RoomCredentials generate();

    /** Restores stored credentials. */
    RoomCredentials(QString code, QByteArray secret) : m_code(std::move(code)), m_secret(std::move(secret)) {}

    /** Five digits, shown on the projector. */
    const QString &getCode() const { return m_code; }

    /** The 32-byte key from which seat tokens are derived. It never leaves the machine. */
    const QByteArray &getSecret() const { return m_secret; }

    /** The address that the room was last opened on; empty if it is closed. */
    const QString &getHost() const { return m_host; }

    /** Its port; 0 if it was never opened. */
    int getPort() const { return m_port; }

    /** Sets the host and the port. */
    void setAddress(const QString &host, int port);

    /** Compares every member. */
    bool operator==(const RoomCredentials &other) const = default;

private:
    QString m_code;
    QByteArray m_secret;
    QString m_host;
    int m_port = 0;
};

} // namespace duelo
