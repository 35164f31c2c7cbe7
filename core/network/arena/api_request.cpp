#include "core/network/arena/api_request.h"

#include "core/network/arena/api_error.h"

#include <QJsonDocument>

namespace duelo {

ApiRequest::ApiRequest(const HttpRequest &request)
    : HttpRequest(request), m_segments(getPath().split('/', Qt::SkipEmptyParts)), m_query(getQuery())
{
}

std::optional<QString> ApiRequest::getParameter(const QString &name) const
{
    return m_query.contains(name) ? std::optional(m_query.value(name)) : std::nullopt;
}

std::optional<int> ApiRequest::getIntegerParameter(const QString &name, int minimum) const
{
    if (!m_query.contains(name))
        return std::nullopt;
    bool isNumber = false;
    const int value = m_query.value(name).toInt(&isNumber);
    if (!isNumber || value < minimum)
        throw ApiError(ApiError::Cause::Invalid,
                       tr("\"%1\" must be a whole number from %2 up.").arg(name).arg(minimum));
    return value;
}

QJsonObject ApiRequest::parseJsonBody() const
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(getBody(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw ApiError(ApiError::Cause::MalformedBody,
                       tr("The body is not valid JSON: %1, at byte %2.").arg(error.errorString()).arg(error.offset));
    }
    if (!document.isObject())
        throw ApiError(ApiError::Cause::MalformedBody, tr("The body must be a JSON object."));
    return document.object();
}

QString ApiRequest::getStringField(const QJsonObject &json, const QString &field)
{
    if (!json[field].isString())
        throw ApiError(ApiError::Cause::Invalid, tr("Send \"%1\" as a string.").arg(field));
    return json[field].toString();
}

QUuid ApiRequest::parseUuid(const QJsonValue &value, const QString &name)
{
    // QUuid alone would accept braces and trailing text, and returns the nil UUID on failure.
    const QString text = value.toString().toLower();
    const QUuid id = QUuid::fromString(text);
    if (id.toString(QUuid::WithoutBraces) != text)
        throw ApiError(ApiError::Cause::Invalid, tr("\"%1\" must be a UUID, as the server returned it.").arg(name));
    return id;
}

} // namespace duelo
