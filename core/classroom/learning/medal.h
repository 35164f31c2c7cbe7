#pragma once

#include "core/model/tally.h"

#include <QDate>
#include <QSet>
#include <QUuid>

namespace duelo {

/** What a player has earned in one topic. A better medal compares as greater. */
enum class Medal { None, Bronze, Silver, Gold };

/** Such as "Bronze medal"; empty for none. */
QString getMedalName(Medal medal);

/** The name of its picture in resources/art/symbols; empty for Medal::None. */
QString getMedalSymbol(Medal medal);

/** How medals are earned, in one sentence for the player. */
QString getMedalRuleText();

/**
 * Computes one player's medal in one topic.
 *
 * A day qualifies with QuestionsPerDay right answers to questions that no earlier qualifying day used, and at least two
 * thirds right. Only the day's first attempt at a question counts, since it reveals the key. A medal is never lost.
 */
class MedalTracker {
public:
    static constexpr int QuestionsPerDay = 3; ///< Right answers that a qualifying day requires and consumes.
    static constexpr int BronzeDays = 2;      ///< Qualifying days for bronze; silver and gold each take one more.

    /** Adds an answer. Calls must be in chronological order. */
    void recordAnswer(const QUuid &questionId, bool right, QDate day);

    /** The highest medal earned. */
    Medal getMedal() const;

private:
    int m_qualifyingDayCount = 0;
    QSet<QUuid> m_usedIds;
    QDate m_lastQualifyingDay;
    QDate m_day;
    QSet<QUuid> m_triedToday;
    Tally m_firstTries;
    QList<QUuid> m_earnedToday;
};

} // namespace duelo
