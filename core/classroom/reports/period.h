#pragma once

#include <QCoreApplication>
#include <QDate>

namespace duelo {

/** The days that a report covers, in local time and with both ends included. */
class Period {
    Q_DECLARE_TR_FUNCTIONS(Period)

public:
    /** A null `firstDay` or `lastDay` leaves that end open. @throws InvalidValue if it ends before it starts. */
    explicit Period(QDate firstDay = {}, QDate lastDay = {});

    /** The first day, or null. */
    QDate getFirstDay() const { return m_firstDay; }

    /** The last day, or null. */
    QDate getLastDay() const { return m_lastDay; }

    /** Whether it contains `time`, in milliseconds since the Unix epoch. */
    bool contains(qint64 time) const { return time >= m_startMs && time < m_endMs; }

    /** Such as "From 01/03/2026 to 31/03/2026" or "All dates". */
    QString toString() const;

    /** Formats `day` for the current language. */
    static QString formatDay(QDate day);

    /** Parses `rawText` as 25/03/2026 or 2026-03-25; null for any other text. */
    static QDate parseDay(const QString &rawText);

private:
    QDate m_firstDay;
    QDate m_lastDay;
    qint64 m_startMs;
    qint64 m_endMs;
};

} // namespace duelo
