#include "core/classroom/statistics/match_review.h"

namespace duelo {

int MatchReview::getBestStreak(int seat) const
{
    int best = 0;
    int streak = 0;
    for (const Attempt &attempt : m_attempts) {
        if (attempt.getSeat() != seat)
            continue;
        streak = attempt.isRight() ? streak + 1 : 0;
        best = std::max(best, streak);
    }
    return best;
}

QString MatchReview::getWeakestTopic(int seat) const
{
    const Scorecard accuracy = getScorecard(seat);
    QString worstTopic;
    int maxMissCount = 0;
    for (const QString &topic : accuracy.getTopicsHardestFirst()) {
        if (const int missCount = accuracy.getTally(topic).getTotalCount() - accuracy.getTally(topic).getCorrectCount();
            missCount > maxMissCount) {
            worstTopic = topic;
            maxMissCount = missCount;
        }
    }
    return worstTopic;
}

} // namespace duelo
