#pragma once

#include <QCoreApplication>

namespace duelo {

/** A syntactically validated e-mail address. */
class Email {
    Q_DECLARE_TR_FUNCTIONS(Email)

public:
    /** Trims and validates `rawText`. @throws InvalidValue naming the missing or invalid part. */
    explicit Email(const QString &rawText);

    /** Returns the trimmed address. */
    QString toString() const { return m_address; }

    /** Compares the addresses, case-sensitively. */
    bool operator==(const Email &other) const = default;

private:
    QString m_address;
};

} // namespace duelo
