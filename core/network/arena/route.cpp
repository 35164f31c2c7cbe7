#include "core/network/arena/route.h"

#include <algorithm>

namespace duelo {

Route::Route(QString method, const QString &pattern, Handler handler, Statuses statuses)
    : m_method(std::move(method)), m_pattern(pattern), m_segments(pattern.split('/', Qt::SkipEmptyParts)),
      m_handler(std::move(handler)), m_statuses(std::move(statuses))
{
}

bool Route::matches(const QStringList &segments) const
{
    return std::equal(m_segments.begin(), m_segments.end(), segments.begin(), segments.end(),
                      [](const QString &patternSegment, const QString &pathSegment) {
                          return patternSegment[0] == ':' || patternSegment == pathSegment;
                      });
}

HttpStatus Route::getStatusFor(ApiError::Cause cause) const
{
    using enum ApiError::Cause;
    static const Statuses defaults = {{MalformedBody, HttpStatus::BadRequest},
                                      {Invalid, HttpStatus::BadRequest},
                                      {NotFound, HttpStatus::NotFound},
                                      {Duplicate, HttpStatus::Conflict},
                                      {Unavailable, HttpStatus::Conflict},
                                      {InvalidState, HttpStatus::Unprocessable},
                                      {LimitReached, HttpStatus::InsufficientStorage}};
    return m_statuses.value(cause, defaults.value(cause));
}

} // namespace duelo
