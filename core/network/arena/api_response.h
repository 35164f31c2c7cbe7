#pragma once

#include "core/network/http/http_response.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace duelo {

/** The HTTP status codes that the arena returns. */
enum class HttpStatus {
    Ok = 200,                   ///< Success.
    Created = 201,              ///< Success; a resource was created.
    BadRequest = 400,           ///< A malformed request or value.
    Forbidden = 403,            ///< A cross-origin Host or Origin header.
    NotFound = 404,             ///< No such route, character or battle.
    MethodNotAllowed = 405,     ///< The path does not support the method.
    Conflict = 409,             ///< A taken name, or a dead or busy character.
    LengthRequired = 411,       ///< A chunked body.
    BodyTooLarge = 413,         ///< Over HttpRequest::MaxBodyBytes.
    PathTooLong = 414,          ///< Over HttpRequest::MaxLineBytes.
    UnsupportedMediaType = 415, ///< A compressed body.
    Unprocessable = 422,        ///< Well formed, but invalid in the current state.
    HeadersTooLarge = 431,      ///< Over HttpRequest::MaxHeaderBytes.
    ServerError = 500,          ///< An internal or storage error.
    InsufficientStorage = 507,  ///< ArenaRegistry::MaxCharacters is reached.
};

/** The Content-Type of JSON responses. */
inline constexpr const char *JsonType = "application/json; charset=utf-8";

/** A response whose body is a JSON object or array. */
inline HttpResponse makeJsonResponse(HttpStatus status, const QJsonValue &json)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    return {static_cast<int>(status), JsonType, document.toJson(QJsonDocument::Compact)};
}

} // namespace duelo
