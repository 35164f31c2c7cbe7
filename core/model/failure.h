#pragma once

#include <QString>

#include <stdexcept>

namespace duelo {

/** Base class of the project's exceptions. The message is translated, and states the cause and how to fix it. */
class Failure : public std::runtime_error {
public:
    /** `message` is shown to the user verbatim. */
    explicit Failure(const QString &message) : std::runtime_error(message.toStdString()) {}

    /** Returns the translated message. */
    QString getMessage() const { return QString::fromUtf8(what()); }
};

/** Thrown when an argument would violate a class invariant. */
class InvalidValue : public Failure {
public:
    using Failure::Failure;
};

} // namespace duelo
