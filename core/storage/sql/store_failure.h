#pragma once

#include "core/model/failure.h"

namespace duelo {

/** A read or write failed, and its transaction was rolled back. Repositories convert it to a StoreError. */
class StoreFailure : public Failure {
public:
    using Failure::Failure;

    /** `message` is for the user; `cause` is SQLite's error text. */
    StoreFailure(const QString &message, QString cause) : Failure(message), m_cause(std::move(cause)) {}

    /** SQLite's error text, or the message if there is none. */
    QString getCause() const { return m_cause.isEmpty() ? getMessage() : m_cause; }

private:
    QString m_cause;
};

/** Another process held a lock on the database past the busy timeout. */
class LockedStore : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

/** The write contradicts the stored rows, so a retry cannot succeed. */
class StoreConflict : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

/** The database file is corrupt. */
class DamagedStore : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

/** The schema version is later than this program's. */
class NewerStore : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

} // namespace duelo
