#include "core/classroom/reports/report_table.h"

namespace duelo {
namespace {

QVariant createPercentCell(Tally tally)
{
    return tally.getTotalCount() > 0 ? tally.getPercent() : QVariant();
}

ReportTable::Row createTallyCells(Tally tally)
{
    return {tally.getTotalCount(), tally.getCorrectCount(), createPercentCell(tally)};
}

} // namespace

QStringList ReportTable::getTallyHeadings()
{
    return {tr("Answers"), tr("Right"), tr("% right")};
}

ReportTable ReportTable::createSummary(const Report &report)
{
    ReportTable table(tr("Summary"), QStringList{tr("Students who played")} + getTallyHeadings() +
                                         QStringList{tr("Matches"), tr("Unfinished")});
    table.m_rows.append(Row{report.getActiveStudentCount()} + createTallyCells(report.getScorecard().getOverall()) +
                        Row{report.getMatchCount(), report.getUnfinishedCount()});
    return table;
}

ReportTable ReportTable::createByStudent(const Report &report)
{
    ReportTable table(tr("By student"), QStringList{tr("Name"), tr("Nickname")} + getTallyHeadings() +
                                            QStringList{tr("Matches"), tr("Wins"), tr("Draws"), tr("Losses")});
    for (const StudentLine &line : report.getStudents()) {
        table.m_rows.append(Row{line.getStudent().getName(), line.getStudent().getNickname()} +
                            createTallyCells(line.getScorecard().getOverall()) +
                            Row{line.getMatchCount(), line.getWinRecord().getWinCount(),
                                line.getWinRecord().getDrawCount(), line.getWinRecord().getLossCount()});
    }
    return table;
}

ReportTable ReportTable::createByStudentAndTopic(const Report &report)
{
    const QStringList topics = report.getScorecard().getTopics();
    ReportTable table(tr("% right by student and topic"), QStringList{tr("Student")} + topics);
    for (const StudentLine &line : report.getStudents()) {
        Row row = {line.getStudent().getLabel()};
        for (const QString &topic : topics)
            row.append(createPercentCell(line.getScorecard().getTally(topic)));
        table.m_rows.append(row);
    }
    return table;
}

ReportTable ReportTable::createByTopic(const Report &report)
{
    ReportTable table(tr("By topic"), QStringList{tr("Topic")} + getTallyHeadings());
    for (const QString &topic : report.getScorecard().getTopics())
        table.m_rows.append(Row{topic} + createTallyCells(report.getScorecard().getTally(topic)));
    return table;
}

ReportTable ReportTable::createByQuestion(const Report &report)
{
    ReportTable table(tr("By question, the hardest first"),
                      QStringList{tr("Question"), tr("Topic")} + getTallyHeadings() +
                          QStringList{tr("Right answer"), tr("Wrong answer most chosen"), tr("Times chosen")});
    for (const QuestionLine &line : report.getQuestions()) {
        const Question &question = line.getQuestion();
        const bool missed = line.getCommonMistakeCount() > 0;
        table.m_rows.append(Row{question.getStatement(), Scorecard::getTopicName(question.getTopic())} +
                            createTallyCells(line.getTally()) +
                            Row{line.getKeyText(), missed ? line.getCommonMistake() : QVariant(),
                                missed ? line.getCommonMistakeCount() : QVariant()});
    }
    return table;
}

ReportTable ReportTable::createMisconceptions(const Report &report)
{
    ReportTable table(tr("Misconceptions: sure and wrong"),
                      {tr("Question"), tr("Topic"), tr("Sure and wrong"), tr("Answers"), tr("Right answer"),
                       tr("Wrong answer most chosen")});
    for (const QuestionLine &line : report.getMisconceptions()) {
        table.m_rows.append(Row{line.getQuestion().getStatement(),
                                Scorecard::getTopicName(line.getQuestion().getTopic()), line.getFailedDareCount(),
                                line.getTally().getTotalCount(), line.getKeyText(), line.getCommonMistake()});
    }
    return table;
}

ReportTable ReportTable::createByDay(const Report &report)
{
    ReportTable table(tr("By day"), QStringList{tr("Day")} + getTallyHeadings());
    for (auto day = report.getDailyTallies().begin(); day != report.getDailyTallies().end(); ++day)
        table.m_rows.append(Row{day.key()} + createTallyCells(*day));
    return table;
}

QString ReportTable::formatCell(const QVariant &cell)
{
    return cell.typeId() == QMetaType::QDate ? Period::formatDay(cell.toDate()) : cell.toString();
}

} // namespace duelo
