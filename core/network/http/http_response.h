#pragma once

#include <QByteArray>

#include <chrono>

namespace duelo {

/** An HTTP response. Its body is implicitly shared, so a picture sent to many clients is in memory once. */
class HttpResponse {
public:
    /** A status, and a body of the given Content-Type. */
    HttpResponse(int status, const QByteArray &contentType, QByteArray body) : m_status(status), m_body(std::move(body))
    {
        addHeader("Content-Type", contentType);
        addHeader("Content-Length", QByteArray::number(m_body.size()));
    }

    /** Such as 200. */
    int getStatus() const { return m_status; }

    /** The bytes to send. */
    const QByteArray &getBody() const { return m_body; }

    /** The header lines, each ending in CRLF. */
    const QByteArray &getHeaders() const { return m_headers; }

    /** Adds a header, whose value must not come from a client. */
    void addHeader(const QByteArray &name, const QByteArray &value) { m_headers += name + ": " + value + "\r\n"; }

    /** How long the server waits before sending it, while it serves other clients. */
    std::chrono::milliseconds getDelay() const { return m_delay; }

    /** Sets getDelay(). */
    void setDelay(std::chrono::milliseconds delay) { m_delay = delay; }

private:
    int m_status;
    QByteArray m_body;
    QByteArray m_headers;
    std::chrono::milliseconds m_delay{0};
};

} // namespace duelo
