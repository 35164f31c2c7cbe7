#include "core/classroom/learning/medal.h"

#include <algorithm>

namespace duelo {

QString getMedalName(Medal medal)
{
    const QStringList names = {QString(), QCoreApplication::translate("Medal", "Bronze medal"),
                               QCoreApplication::translate("Medal", "Silver medal"),
                               QCoreApplication::translate("Medal", "Gold medal")};
    return names.at(static_cast<int>(medal));
}

QString getMedalSymbol(Medal medal)
{
    return QStringList{QString(), "medal-bronze", "medal-silver", "medal-gold"}.at(static_cast<int>(medal));
}

QString getMedalRuleText()
{
    return QCoreApplication::translate(
               "Medal",
               "For a medal, get %1 questions of a topic right in a day, at the first try and with few misses: "
               "%2 such days earn bronze, %3 silver and %4 gold, and no question counts twice.")
        .arg(MedalTracker::QuestionsPerDay)
        .arg(MedalTracker::BronzeDays)
        .arg(MedalTracker::BronzeDays + 1)
        .arg(MedalTracker::BronzeDays + 2);
}

void MedalTracker::recordAnswer(const QUuid &questionId, bool right, QDate day)
{
    if (day != m_day) {
        m_day = day;
        m_triedToday.clear();
        m_firstTries = {};
        m_earnedToday.clear();
    }
    if (day == m_lastQualifyingDay || m_triedToday.contains(questionId))
        return;
    m_triedToday.insert(questionId);
    m_firstTries.addAnswer(right);
    if (right && !m_usedIds.contains(questionId))
        m_earnedToday.append(questionId);

    const bool isAccurateEnough = m_firstTries.getCorrectCount() * 3 >= m_firstTries.getTotalCount() * 2;
    if (m_earnedToday.size() < QuestionsPerDay || !isAccurateEnough)
        return;
    for (const QUuid &id : m_earnedToday.first(QuestionsPerDay))
        m_usedIds.insert(id);
    m_lastQualifyingDay = day;
    ++m_qualifyingDayCount;
}

Medal MedalTracker::getMedal() const
{
    return static_cast<Medal>(std::clamp(m_qualifyingDayCount - BronzeDays + 1, 0, static_cast<int>(Medal::Gold)));
}

} // namespace duelo
