#pragma once

#include <QHash>
#include <QString>

namespace duelo {

/** An HTTP request, possibly incomplete if it was rejected. */
class HttpRequest {
public:
    /** `target` is the raw request target, and `peer` is the client's IP address. */
    HttpRequest(QString method, QByteArray target, QString peer);

    /** Such as "GET". */
    const QString &getMethod() const { return m_method; }

    /** The target up to its query, decoded. */
    QString getPath() const;

    /** The parameters of the query, decoded. */
    QHash<QString, QString> getQuery() const;

    /** The client's IP address. */
    const QString &getPeerAddress() const { return m_peer; }

    /** The value of the header `name`, which must be in lower case; empty if it is absent. */
    QByteArray getHeader(const QByteArray &name) const { return m_headers.value(name); }

    /** Adds a header. The values of a repeated header are joined with commas. */
    void addHeader(const QByteArray &name, const QByteArray &value);

    /** Empty until the whole body has been received. */
    const QByteArray &getBody() const { return m_body; }

    /** Sets getBody(). */
    void setBody(const QByteArray &body) { m_body = body; }

    /** Why the server rejects a request without reading its body. */
    enum class Rejection {
        None,            ///< The request is valid.
        Malformed,       ///< Not HTTP, an unknown method, or one header over MaxLineBytes.
        BadLength,       ///< A Content-Length that is not a single non-negative integer.
        CrossOrigin,     ///< The Host or the Origin is another site's.
        Chunked,         ///< A Transfer-Encoding header.
        Compressed,      ///< A Content-Encoding other than "identity".
        BodyTooLarge,    ///< Over MaxBodyBytes.
        PathTooLong,     ///< Over MaxLineBytes.
        HeadersTooLarge, ///< Over MaxHeaderBytes.
    };

    static constexpr int MaxLineBytes = 8 * 1024;    ///< For the target, and for each header.
    static constexpr int MaxHeaderBytes = 16 * 1024; ///< For all the headers together.
    static constexpr int MaxBodyBytes = 64 * 1024;   ///< For the body.

    /** Checks the target and the headers. `localAddress` is the server's IP address on this connection. */
    Rejection validateHeaders(const QString &localAddress) const;

    /** The HTTP status code of `rejection`. */
    static int getStatusFor(Rejection rejection);

private:
    bool isCrossOrigin(const QString &localAddress) const;
    Rejection validateBodyHeaders() const;

    QString m_method;
    QByteArray m_target;
    QString m_peer;
    QHash<QByteArray, QByteArray> m_headers;
    QByteArray m_body;
};

} // namespace duelo
