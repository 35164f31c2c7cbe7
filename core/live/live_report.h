#pragma once

#include "core/live/live_report_row.h"
#include "core/model/question/question.h"
#include "core/model/tally.h"

#include <QDateTime>

namespace duelo {

class LiveLesson;

/** The result of a live lesson, with browsers or with cards: a column of the marks grid. */
class LiveReport {
public:
    /** Each of `rows` has one vote per question of `questions`. */
    LiveReport(const QUuid &id, const QUuid &classId, QDateTime startTime, Questions questions,
               QList<LiveReportRow> rows)
        : m_id(id), m_classId(classId), m_startTime(std::move(startTime)), m_questions(std::move(questions)),
          m_rows(std::move(rows))
    {
    }

    /** Reports the completed rounds of `lesson`. Of a student's two votes on a question, the earlier seat's counts. */
    LiveReport(const QUuid &id, QDateTime startTime, const LiveLesson &lesson);

    /** One row for each seat of `lesson` that is present or has votes, so that a student may have several. */
    static QList<LiveReportRow> collectSeatRows(const LiveLesson &lesson);

    /** The same after a restart, a correction or a restore. */
    QUuid getId() const { return m_id; }

    /** Null if the lesson was given to no class. */
    QUuid getClassId() const { return m_classId; }

    /** When the lesson was created. */
    const QDateTime &getStartTime() const { return m_startTime; }

    /** The questions that were revealed and not voided, in order, with their alternatives as they were shown. */
    const Questions &getQuestions() const { return m_questions; }

    /** At most one row per player id, and one per team and per unlinked nickname, in join order. */
    const QList<LiveReportRow> &getRows() const { return m_rows; }

    /** The right first votes of `row`, out of all questions. */
    Tally computeScore(const LiveReportRow &row) const;

    /** The right first votes on the question at `index`, out of those cast. A team is one vote. */
    Tally computeQuestionTally(qsizetype index) const;

private:
    QUuid m_id;
    QUuid m_classId;
    QDateTime m_startTime;
    Questions m_questions;
    QList<LiveReportRow> m_rows;
};

} // namespace duelo
