#pragma once

#include "core/classroom/learning/medal.h"
#include "core/classroom/learning/revision_schedule.h"
#include "core/classroom/statistics/scorecard.h"

namespace duelo {

/** One player's learning state, computed from their answers in matches and practice. Initially empty. */
class Progress {
public:
    /** `today` determines which questions are due. */
    explicit Progress(QDate today = QDate::currentDate()) : m_today(today) {}

    /** Adds an answer. Calls must be in chronological order. */
    void recordAnswer(const Question &question, bool right, QDate day);

    /** Every answer ever given, by topic. */
    const Scorecard &getAccuracy() const { return m_accuracy; }

    /** The accuracy by topic, counting only the latest answer to each question. */
    Scorecard computeMastery() const;

    /** The medals won, by the name of their topic; see MedalTracker. */
    QMap<QString, Medal> getMedals() const;

    /** The tally of each day that has answers. */
    const DailyTallies &getDailyTallies() const { return m_days; }

    /** The revision schedule of missed questions. */
    const RevisionSchedule &getRevision() const { return m_revision; }

    /** The questions to revise today. */
    Questions getDueQuestions() const { return m_revision.getDueQuestions(m_today); }

    /** Unschedules questions that are not in `bank`, so that every due question can be practised. */
    void limitRevisionTo(const Questions &bank) { m_revision.limitTo(bank); }

    /** Whether the player has ever answered a question. */
    bool hasAnswered(const QUuid &questionId) const { return m_latestAnswers.contains(questionId); }

private:
    struct LatestAnswer {
        QString topic;
        bool right = false;
    };

    QDate m_today;
    Scorecard m_accuracy;
    DailyTallies m_days;
    RevisionSchedule m_revision;
    QHash<QUuid, LatestAnswer> m_latestAnswers;
    QMap<QString, MedalTracker> m_medalTrackers;
};

} // namespace duelo
