#pragma once

#include <QCoreApplication>

namespace duelo {

/** A validated Brazilian mobile number. */
class Phone {
    Q_DECLARE_TR_FUNCTIONS(Phone)

public:
    /**
     * Parses `rawText`; punctuation, the +55 prefix and a leading 0 are optional.
     * @throws InvalidValue for a letter, a wrong digit count or an unassigned area code.
     */
    explicit Phone(const QString &rawText);

    /** Formats the number as (xx) xxxxx-xxxx. */
    QString toString() const;

    /** Compares the digits. */
    bool operator==(const Phone &other) const = default;

private:
    QString m_digits;
};

} // namespace duelo
