#pragma once

#include "core/classroom/reports/report.h"
#include "ui/window/page.h"

namespace duelo {

class ChoiceRow;
class RowTable;

/** The teacher's report: the class at a glance, then by student, by topic and by question. */
class ReportScreen : public Page {
    Q_OBJECT

public:
    /** Starts empty. */
    ReportScreen();

    /** Reports on results, saying which class they are of, if any, and how many pairs of players await a decision. */
    void present(Results results, const QString &className, int doubts);

    /** The report in view. */
    const Report &report() const { return *m_report; }

signals:

    /** The report should be saved as a file. */
    void saveRequested();

    /** The teacher wants to say which players are the same person. */
    void identitiesRequested();

private:
    enum Tab { SummaryTab, StudentsTab, TopicsTab, QuestionsTab, MisconceptionsTab };

    void count();
    void showTab();
    void showSummary();
    void showStudents();
    void showTopics();
    void showMisconceptions();
    void listQuestions(const QList<QuestionLine> &lines, bool countsDares, const QString &note);
    void addTable(RowTable *table, const QString &note);

    Results m_results;
    QString m_className;
    Period m_period;
    std::optional<Report> m_report;
    ChoiceRow *m_tabs;
    Button *m_askPeriod;
    Button *m_save;
    QString m_warning;
};

} // namespace duelo
