#pragma once

#include "core/classroom/reports/period.h"
#include "core/classroom/reports/report_lines.h"
#include "core/classroom/results/results.h"

namespace duelo {

/** The teacher's report: registered players' answers in a period, by student, topic, question and day. */
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /** Counts each answer on the day it was given, and each win on the day its match ended. */
    explicit Report(const Results &results, const Period &period = Period());

    /** Like the constructor, but practice answers count too. */
    static Report createWithPractice(const Results &results, const Period &period = Period());

    /** Whether it was made by createWithPractice(). */
    bool isPracticeIncluded() const { return m_practiceIncluded; }

    /** The translated period, noting whether practice is included. */
    QString getScopeText() const;

    /** The days that it covers. */
    const Period &getPeriod() const { return m_period; }

    /** Every student, including those without answers, in alphabetical order. */
    const QList<StudentLine> &getStudents() const { return m_students; }

    /** How many students gave an answer. */
    int getActiveStudentCount() const;

    /** The whole class's answers, by topic and overall. */
    const Scorecard &getScorecard() const { return m_scorecard; }

    /** The questions that were answered, the hardest first. */
    const QList<QuestionLine> &getQuestions() const { return m_questions; }

    /** The questions with failed dares, the most frequent first. Their common mistake counts only dared responses. */
    QList<QuestionLine> getMisconceptions() const { return m_misconceptions; }

    /** The whole class's answers on each day. */
    const DailyTallies &getDailyTallies() const { return m_days; }

    /** The number of matches in the period, including unfinished ones. */
    int getMatchCount() const { return static_cast<int>(m_results.getMatches().size()); }

    /** The number of unfinished matches in the period. */
    int getUnfinishedCount() const;

    /** The source results, without the matches entirely outside the period. */
    const Results &getResults() const { return m_results; }

    /** A message listing unresolved possible duplicate players; empty if there are none. */
    QString getDuplicateNote() const;

    /** A message explaining which wins are shown and that they are not a grade. */
    static QString getWinsNote();

private:
    Report(const Results &results, const Period &period, bool includePractice);
    void countQuestions();
    void countStudents();

    Period m_period;
    bool m_practiceIncluded;
    Results m_results;
    QList<StudentLine> m_students;
    Scorecard m_scorecard;
    QList<QuestionLine> m_questions;
    QList<QuestionLine> m_misconceptions;
    DailyTallies m_days;
    QStringList m_duplicateLabels;
};

} // namespace duelo
