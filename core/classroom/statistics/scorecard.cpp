#include "core/classroom/statistics/scorecard.h"

#include "core/model/collation.h"

namespace duelo {

void Scorecard::add(const QString &topic, Tally answers)
{
    if (answers.getTotalCount() > 0)
        m_topics[getTopicName(topic)] += answers;
    m_overall += answers;
}

QStringList Scorecard::getTopics() const
{
    QStringList names = m_topics.keys();
    sortAlphabetically(names, std::identity());
    return names;
}

QStringList Scorecard::getTopicsHardestFirst() const
{
    QStringList names = getTopics();
    std::stable_sort(names.begin(), names.end(), [this](const QString &a, const QString &b) {
        return getTally(a).getCorrectRatio() < getTally(b).getCorrectRatio();
    });
    return names;
}

} // namespace duelo
