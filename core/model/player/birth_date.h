#pragma once

#include <QCoreApplication>
#include <QDate>

namespace duelo {

/** A validated date from 1900 to today. */
class BirthDate {
    Q_DECLARE_TR_FUNCTIONS(BirthDate)

public:
    /**
     * Parses `rawText` as day, month and year, with or without separators, or as an ISO date.
     * @throws InvalidValue if the date does not exist or is after `today`, or the year is abbreviated or before 1900.
     */
    explicit BirthDate(const QString &rawText, QDate today = QDate::currentDate());

    /** Returns the parsed date. */
    QDate getDate() const { return m_date; }

    /** Formats the date as dd/mm/yyyy. */
    QString toString() const { return m_date.toString("dd/MM/yyyy"); }

    /** Compares the dates. */
    bool operator==(const BirthDate &other) const = default;

private:
    QDate m_date;
};

} // namespace duelo
