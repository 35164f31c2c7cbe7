#pragma once

#include <QCoreApplication>

namespace duelo {

/** A person's validated full name, in any script. */
class PersonName {
    Q_DECLARE_TR_FUNCTIONS(PersonName)

public:
    static constexpr int MaxLength = 100; ///< In code points.

    /** Normalizes `rawText`. @throws InvalidValue if it has no letter, has a digit or exceeds MaxLength. */
    explicit PersonName(const QString &rawText);

    /** Returns the name in NFC, with whitespace collapsed. */
    QString toString() const { return m_text; }

    /** Compares the normalized names, case-sensitively. */
    bool operator==(const PersonName &other) const = default;

private:
    QString m_text;
};

/** A player's validated display name: any short text with a visible character. */
class Nickname {
    Q_DECLARE_TR_FUNCTIONS(Nickname)

public:
    static constexpr int MaxLength = 24; ///< In code points; it must fit above a life bar.

    /** Normalizes `rawText`. @throws InvalidValue if it has no visible character or exceeds MaxLength. */
    explicit Nickname(const QString &rawText);

    /** Returns the nickname in NFC, with whitespace collapsed. */
    QString toString() const { return m_text; }

    /** Returns a comparison key that ignores case, repeated whitespace and Unicode normalization form. */
    QString getKey() const;

    /** Compares getKey(). */
    bool operator==(const Nickname &other) const { return getKey() == other.getKey(); }

private:
    QString m_text;
};

} // namespace duelo
