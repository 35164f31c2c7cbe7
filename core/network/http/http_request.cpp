#include "core/network/http/http_request.h"

#include <QMap>
#include <QStringList>
#include <QUrl>

#include <algorithm>

namespace duelo {

HttpRequest::HttpRequest(QString method, QByteArray target, QString peer)
    : m_method(std::move(method)), m_target(std::move(target)), m_peer(std::move(peer))
{
}

QString HttpRequest::getPath() const
{
    return QUrl::fromPercentEncoding(m_target.split('?').first());
}

QHash<QString, QString> HttpRequest::getQuery() const
{
    QHash<QString, QString> parameters;
    for (QByteArray pair : m_target.split('?').mid(1).join('?').split('&')) {
        const QByteArrayList keyAndValue = pair.replace('+', ' ').split('=');
        if (!keyAndValue.first().isEmpty())
            parameters.insert(QUrl::fromPercentEncoding(keyAndValue[0]),
                              QUrl::fromPercentEncoding(keyAndValue.mid(1).join('=')));
    }
    return parameters;
}

void HttpRequest::addHeader(const QByteArray &name, const QByteArray &value)
{
    const QByteArray key = name.toLower();
    if (m_headers.contains(key))
        m_headers[key] += ',' + value;
    else
        m_headers.insert(key, value);
}

HttpRequest::Rejection HttpRequest::validateHeaders(const QString &localAddress) const
{
    if (m_target.size() > MaxLineBytes)
        return Rejection::PathTooLong;
    qsizetype total = 0;
    qsizetype longest = 0;
    for (auto header = m_headers.begin(); header != m_headers.end(); ++header) {
        total += header.key().size() + header->size();
        longest = std::max(longest, header.key().size() + header->size());
    }
    if (total > MaxHeaderBytes)
        return Rejection::HeadersTooLarge;
    static const QStringList methods = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "CONNECT"};
    if (longest > MaxLineBytes || !methods.contains(m_method))
        return Rejection::Malformed;
    return isCrossOrigin(localAddress) ? Rejection::CrossOrigin : validateBodyHeaders();
}

// A page of another site can make a browser call this server, but cannot forge the Host and Origin headers.
bool HttpRequest::isCrossOrigin(const QString &localAddress) const
{
    const QByteArray host = getHeader("host").toLower();
    const QString name = host.contains(':') ? host.left(host.lastIndexOf(':')) : host;
    if (m_headers.contains("host") && name != "localhost" && name != localAddress)
        return true;
    return m_headers.contains("origin") && getHeader("origin") != "http://" + host;
}

HttpRequest::Rejection HttpRequest::validateBodyHeaders() const
{
    if (m_headers.contains("transfer-encoding"))
        return Rejection::Chunked;
    if (m_headers.value("content-encoding", "identity") != "identity")
        return Rejection::Compressed;
    bool isNumber = false;
    const quint64 length = m_headers.value("content-length", "0").toULongLong(&isNumber);
    if (!isNumber)
        return Rejection::BadLength;
    return length > MaxBodyBytes ? Rejection::BodyTooLarge : Rejection::None;
}

int HttpRequest::getStatusFor(Rejection rejection)
{
    static const QMap<Rejection, int> statuses = {
        {Rejection::None, 200},        {Rejection::Malformed, 400},  {Rejection::BadLength, 400},
        {Rejection::CrossOrigin, 403}, {Rejection::Chunked, 411},    {Rejection::BodyTooLarge, 413},
        {Rejection::PathTooLong, 414}, {Rejection::Compressed, 415}, {Rejection::HeadersTooLarge, 431}};
    return statuses.value(rejection);
}

} // namespace duelo
