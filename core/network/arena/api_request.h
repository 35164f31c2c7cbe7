#pragma once

#include "core/network/http/http_request.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QUuid>

#include <optional>

namespace duelo {

/** An HttpRequest with typed accessors, which throw ApiError on invalid input. */
class ApiRequest : public HttpRequest {
    Q_DECLARE_TR_FUNCTIONS(ApiRequest)

public:
    /** Decodes the path and the query. */
    explicit ApiRequest(const HttpRequest &request);

    /** The parts of the path between slashes. */
    const QStringList &getSegments() const { return m_segments; }

    /** The query parameter `name`, if present. */
    std::optional<QString> getParameter(const QString &name) const;

    /** The query parameter `name`, if present. It must be an integer of at least `minimum`. */
    std::optional<int> getIntegerParameter(const QString &name, int minimum) const;

    /** The body, which must be a JSON object. */
    QJsonObject parseJsonBody() const;

    /** A field that must be a string. */
    static QString getStringField(const QJsonObject &json, const QString &field);

    /** Parses a UUID in canonical form, without braces. `name` appears in the error message. */
    static QUuid parseUuid(const QJsonValue &value, const QString &name);

private:
    QStringList m_segments;
    QHash<QString, QString> m_query;
};

} // namespace duelo
