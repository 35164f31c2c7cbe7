#include "core/model/player/birth_date.h"

#include "core/model/failure.h"

#include <QRegularExpression>

namespace duelo {
namespace {

constexpr int MinBirthYear = 1900;

QRegularExpressionMatch matchDate(const QString &text)
{
    static const QList<QRegularExpression> patterns = {
        QRegularExpression(R"(^(?<y>\d{4})[-/.](?<m>\d\d?)[-/.](?<d>\d\d?)$)"),
        QRegularExpression(R"(^(?<d>\d\d?) ?[-/. ] ?(?<m>\d\d?) ?[-/. ] ?(?<y>\d{1,4})$)"),
        QRegularExpression(R"(^(?<d>\d\d)(?<m>\d\d)(?<y>\d\d|\d{4})$)"),
    };
    for (const QRegularExpression &pattern : patterns) {
        if (QRegularExpressionMatch match = pattern.match(text); match.hasMatch())
            return match;
    }
    return {};
}

} // namespace

BirthDate::BirthDate(const QString &rawText, QDate today)
{
    const QRegularExpressionMatch match = matchDate(rawText.simplified());
    if (!match.hasMatch())
        throw InvalidValue(tr("Type the date as dd/mm/yyyy, such as 25/03/2008."));
    if (match.captured("y").size() < 4)
        throw InvalidValue(tr("Type the year with four digits, such as 2008."));
    const int year = match.captured("y").toInt();
    const int month = match.captured("m").toInt();
    const int day = match.captured("d").toInt();
    if (year < MinBirthYear)
        throw InvalidValue(tr("The year must be %1 or later.").arg(MinBirthYear));
    if (month < 1 || month > 12)
        throw InvalidValue(tr("There is no month %1. The order is day, month, year.").arg(month));
    m_date = QDate(year, month, day);
    if (!m_date.isValid())
        throw InvalidValue(
            tr("There is no day %1: that month has %2 days.").arg(day).arg(QDate(year, month, 1).daysInMonth()));
    if (m_date > today)
        throw InvalidValue(tr("That date is in the future. Check the year."));
}

} // namespace duelo
