#include "core/classroom/handouts/deadline.h"

#include "core/classroom/reports/period.h"
#include "core/model/failure.h"

namespace duelo {

std::optional<QDateTime> Deadline::parse(const QString &rawText, const QDateTime &issueTime)
{
    const QString text = rawText.simplified();
    if (text.isEmpty())
        return std::nullopt;
    const QDate day = Period::parseDay(text.section(' ', 0, 0));
    const QTime time =
        text.contains(' ') ? QTime::fromString(text.section(' ', 1).replace('h', ':'), "H:mm") : QTime(23, 59);
    if (!day.isValid() || !time.isValid())
        throw InvalidValue(tr("Type the deadline as 25/03/2026 or 25/03/2026 18:00, or leave it blank."));
    QDateTime deadline = QDateTime(day, time).addMSecs(59'999);
    if (deadline < issueTime)
        throw InvalidValue(tr("This deadline is before the lesson is issued. Check the date."));
    return deadline;
}

QString Deadline::formatForInput(const std::optional<QDateTime> &deadline)
{
    return deadline ? deadline->toString("dd/MM/yyyy HH:mm") : QString();
}

QString Deadline::formatForDisplay(const QDateTime &deadline)
{
    return Period::formatDay(deadline.date()) + deadline.toString(" HH:mm");
}

} // namespace duelo
