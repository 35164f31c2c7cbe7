#pragma once

#include <QCoreApplication>

#include <optional>

namespace duelo {

/** The teacher's decision about one student in one column: an excuse, an override of the mark, or only a note. */
class MarkAdjustment {
    Q_DECLARE_TR_FUNCTIONS(MarkAdjustment)

public:
    static constexpr double MaxMark = 10; ///< Marks are stored and shown from 0 to this value.

    /** No excuse, override or note. */
    MarkAdjustment() = default;

    /** Whether `mark` is from 0 to MaxMark. */
    static bool isValidMark(double mark) { return mark >= 0 && mark <= MaxMark; }

    /** Leaves the computed mark as it is. */
    static MarkAdjustment createNote(const QString &note);

    /** Removes the column from the student's mean. `note` may be empty. */
    static MarkAdjustment createExcuse(const QString &note);

    /** Replaces the computed mark. @throws InvalidValue unless `mark` is from 0 to MaxMark and `note` is not blank. */
    static MarkAdjustment createOverride(double mark, const QString &note);

    /** Whether it was made by createExcuse(). */
    bool isExcused() const { return m_isExcused; }

    /** The mark given to createOverride(). */
    std::optional<double> getMark() const { return m_mark; }

    /** The teacher's reason; may be empty. */
    const QString &getNote() const { return m_note; }

    /** Compares all members. */
    bool operator==(const MarkAdjustment &other) const = default;

private:
    bool m_isExcused = false;
    std::optional<double> m_mark;
    QString m_note;
};

/** Parses a non-negative number with a decimal comma or point; nullopt for any other `rawText`. */
std::optional<double> parseDecimal(const QString &rawText);

/** Rounds `mark` to one decimal, with halves rounded up. */
double roundMark(double mark);

} // namespace duelo
