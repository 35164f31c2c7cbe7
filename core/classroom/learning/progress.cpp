#include "core/classroom/learning/progress.h"

namespace duelo {

void Progress::recordAnswer(const Question &question, bool right, QDate day)
{
    m_accuracy.add(question.getTopic(), Tally::fromAnswer(right));
    m_days[day].addAnswer(right);
    m_revision.recordAnswer(question, right, day);
    const QUuid id = question.getId();
    m_latestAnswers.insert(id, {question.getTopic(), right});
    m_medalTrackers[question.getTopic()].recordAnswer(id, right, day);
}

QMap<QString, Medal> Progress::getMedals() const
{
    QMap<QString, Medal> won;
    for (const auto &[topic, tracker] : m_medalTrackers.asKeyValueRange()) {
        if (tracker.getMedal() != Medal::None)
            won.insert(Scorecard::getTopicName(topic), tracker.getMedal());
    }
    return won;
}

Scorecard Progress::computeMastery() const
{
    Scorecard card;
    for (const LatestAnswer &latest : m_latestAnswers)
        card.add(latest.topic, Tally::fromAnswer(latest.right));
    return card;
}

} // namespace duelo
