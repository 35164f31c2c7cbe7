#pragma once

#include <QCoreApplication>
#include <QDateTime>

#include <optional>

namespace duelo {

/** Converts a lesson's deadline to and from text, in local time. */
class Deadline {
    Q_DECLARE_TR_FUNCTIONS(Deadline)

public:
    /**
     * Parses a day with an optional time, as in "25/03/2026 18:00". The deadline is the end of that minute or day.
     * @return nullopt for a blank `rawText`. @throws InvalidValue if it is malformed or before `issueTime`.
     */
    static std::optional<QDateTime> parse(const QString &rawText, const QDateTime &issueTime);

    /** The text that parse() reads; empty for none. */
    static QString formatForInput(const std::optional<QDateTime> &deadline);

    /** The day and the time, for the current language. */
    static QString formatForDisplay(const QDateTime &deadline);
};

} // namespace duelo
