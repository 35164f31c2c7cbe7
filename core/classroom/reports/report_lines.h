#pragma once

#include "core/classroom/classes/student.h"
#include "core/classroom/statistics/scorecard.h"
#include "core/classroom/statistics/win_record.h"
#include "core/model/question/question.h"

namespace duelo {

/** One person's row in a report, over all their merged player ids. */
class StudentLine {
public:
    /** Initialises all members. */
    StudentLine(Student student, Scorecard scorecard, int matches, WinRecord record)
        : m_student(std::move(student)), m_scorecard(std::move(scorecard)), m_matchCount(matches), m_record(record)
    {
    }

    /** The student. */
    const Student &getStudent() const { return m_student; }

    /** Their answers, by topic and overall. */
    const Scorecard &getScorecard() const { return m_scorecard; }

    /** The number of their matches, including unfinished ones. */
    int getMatchCount() const { return m_matchCount; }

    /** Their wins, draws and losses in ranked matches. */
    const WinRecord &getWinRecord() const { return m_record; }

private:
    Student m_student;
    Scorecard m_scorecard;
    int m_matchCount;
    WinRecord m_record;
};

/** One question's row in a report, over all its versions. */
class QuestionLine {
public:
    /** `wrongCounts` maps the text of each wrong response to its count. */
    QuestionLine(Question question, Tally answers, const QMap<QString, int> &wrongCounts)
        : m_question(std::move(question)), m_tally(answers)
    {
        for (auto wrong = wrongCounts.begin(); wrong != wrongCounts.end(); ++wrong) {
            // Skips a response that matches the key of the latest version.
            if (*wrong > m_commonMistakeCount && wrong.key() != getKeyText()) {
                m_commonMistake = wrong.key();
                m_commonMistakeCount = *wrong;
            }
        }
    }

    /** The summary of `response` as one text, independent of the order of the alternatives. */
    static QString formatResponse(const Question &question, const Response &response)
    {
        QStringList texts = question.summarize(response);
        texts.sort();
        return texts.join("\n+ ");
    }

    /** The most common mistake as a Response; nullopt if there is none or the latest version lacks it. */
    std::optional<Response> findCommonMistakeResponse() const
    {
        return m_question.getKind().findResponse(m_question, m_commonMistake.split("\n+ "));
    }

    /** The text of the key. */
    QString getKeyText() const { return formatResponse(m_question, m_question.getKey()); }

    /** The most recently answered version. */
    const Question &getQuestion() const { return m_question; }

    /** The tally, with each answer graded by the key of the version that was shown. */
    Tally getTally() const { return m_tally; }

    /** The text of the most frequent wrong response; empty if there is none. */
    const QString &getCommonMistake() const { return m_commonMistake; }

    /** The count of that response. */
    int getCommonMistakeCount() const { return m_commonMistakeCount; }

    /** The number of dared wrong answers. */
    int getFailedDareCount() const { return m_failedDareCount; }

    /** Called by Report. */
    void setFailedDareCount(int count) { m_failedDareCount = count; }

private:
    Question m_question;
    Tally m_tally;
    QString m_commonMistake;
    int m_commonMistakeCount = 0;
    int m_failedDareCount = 0;
};

} // namespace duelo
