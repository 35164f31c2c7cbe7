#pragma once

#include "core/model/failure.h"

namespace duelo {

/** Thrown for a request that the arena rejects. No state has changed. */
class ApiError : public Failure {
public:
    /** The error category. Each Route maps it to an HTTP status, since the dialects differ on some. */
    enum class Cause {
        MalformedBody, ///< The body is not a JSON object.
        Invalid,       ///< A value is missing or malformed.
        NotFound,      ///< There is no such character or battle.
        Duplicate,     ///< The name is taken.
        Unavailable,   ///< The character is dead or in another battle.
        InvalidState,  ///< The battle's state does not allow this action.
        LimitReached,  ///< ArenaRegistry::MaxCharacters is reached.
    };

    /** `message` is sent to the client. */
    ApiError(Cause cause, const QString &message) : Failure(message), m_cause(cause) {}

    /** The error category. */
    Cause getCause() const { return m_cause; }

private:
    Cause m_cause;
};

} // namespace duelo
