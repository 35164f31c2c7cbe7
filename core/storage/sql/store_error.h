#pragma once

#include "core/model/failure.h"

#include <exception>
#include <expected>

namespace duelo {

/** Why a repository operation failed. */
class StoreError {
public:
    /** The cause, for callers that handle some causes differently. */
    enum class Category {
        InvalidInput, ///< An argument or an input file was rejected.
        Locked,       ///< Another process holds the database. A retry may succeed.
        Conflict,     ///< The write contradicts the stored rows. A retry cannot succeed.
        Damaged,      ///< The database file is corrupt.
        Other,        ///< For example, a full disk or a missing permission.
    };

    /** Call it in the catch block of `failure`, since it keeps the current exception. */
    explicit StoreError(const Failure &failure);

    /** The cause. */
    Category getCategory() const { return m_category; }

    /** The translated message for the user. */
    const QString &getMessage() const { return m_message; }

    /** Throws the original exception. */
    [[noreturn]] void rethrow() const { std::rethrow_exception(m_exception); }

private:
    Category m_category;
    QString m_message;
    std::exception_ptr m_exception;
};

/** The return type of every repository operation. */
template <typename T>
using StoreResult = std::expected<T, StoreError>;

/** Returns the value of `result`, or throws the Failure that caused its error, which rolls back an open transaction. */
template <typename T>
T getOrThrow(StoreResult<T> result)
{
    if (!result)
        result.error().rethrow();
    return *std::move(result);
}

} // namespace duelo
