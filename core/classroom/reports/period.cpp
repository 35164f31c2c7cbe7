#include "core/classroom/reports/period.h"

#include "core/model/failure.h"
#include "core/model/language.h"

#include <QRegularExpression>

#include <limits>

namespace duelo {

Period::Period(QDate firstDay, QDate lastDay)
    : m_firstDay(firstDay), m_lastDay(lastDay),
      m_startMs(firstDay.isValid() ? firstDay.startOfDay().toMSecsSinceEpoch() : std::numeric_limits<qint64>::min()),
      m_endMs(lastDay.isValid() ? lastDay.addDays(1).startOfDay().toMSecsSinceEpoch()
                                : std::numeric_limits<qint64>::max())
{
    if (m_endMs <= m_startMs)
        throw InvalidValue(tr("The last day comes before the first. Swap the dates."));
}

QString Period::toString() const
{
    if (m_firstDay.isValid() && m_lastDay.isValid())
        return tr("From %1 to %2").arg(formatDay(m_firstDay), formatDay(m_lastDay));
    if (m_firstDay.isValid())
        return tr("Since %1").arg(formatDay(m_firstDay));
    return m_lastDay.isValid() ? tr("Until %1").arg(formatDay(m_lastDay)) : tr("All dates");
}

QString Period::formatDay(QDate day)
{
    return day.toString(Language::getCurrent() == Language::getPortuguese() ? "dd/MM/yyyy" : "yyyy-MM-dd");
}

QDate Period::parseDay(const QString &rawText)
{
    static const QRegularExpression separator("[-. ]");
    const QString text = rawText.trimmed().replace(separator, "/");
    const QDate dayFirst = QDate::fromString(text, "d/M/yyyy");
    return dayFirst.isValid() ? dayFirst : QDate::fromString(text, "yyyy/M/d");
}

} // namespace duelo
