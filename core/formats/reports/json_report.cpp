#include "core/formats/reports/json_report.h"

#include "core/formats/results/results_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {
namespace {

QJsonObject addTallyFields(QJsonObject json, Tally tally)
{
    json["answers"] = tally.getTotalCount();
    json["right"] = tally.getCorrectCount();
    json["shareRight"] = tally.getTotalCount() > 0 ? tally.getCorrectRatio() : QJsonValue();
    return json;
}

QJsonArray serializeTopicTallies(const Scorecard &card, const QStringList &topics)
{
    QJsonArray list;
    for (const QString &topic : topics) {
        if (card.getTally(topic).getTotalCount() > 0)
            list.append(addTallyFields({{"topic", topic}}, card.getTally(topic)));
    }
    return list;
}

QJsonValue serializeDay(QDate day)
{
    return day.isValid() ? day.toString(Qt::ISODate) : QJsonValue();
}

} // namespace

QByteArray JsonReport::render(const Report &report) const
{
    const QStringList topics = report.getScorecard().getTopics();
    QJsonArray students;
    for (const StudentLine &line : report.getStudents()) {
        students.append(addTallyFields({{"id", line.getStudent().getId().toString(QUuid::WithoutBraces)},
                                        {"name", line.getStudent().getName()},
                                        {"nickname", line.getStudent().getNickname()},
                                        {"matches", line.getMatchCount()},
                                        {"wins", line.getWinRecord().getWinCount()},
                                        {"draws", line.getWinRecord().getDrawCount()},
                                        {"losses", line.getWinRecord().getLossCount()},
                                        {"topics", serializeTopicTallies(line.getScorecard(), topics)}},
                                       line.getScorecard().getOverall()));
    }
    QJsonArray questions;
    for (const QuestionLine &line : report.getQuestions()) {
        const Question &question = line.getQuestion();
        questions.append(addTallyFields(
            {{"id", question.getId().toString(QUuid::WithoutBraces)},
             {"statement", question.getStatement()},
             {"kind", question.getKind().getId()},
             {"topic", Scorecard::getTopicName(question.getTopic())},
             {"rightAnswer", line.getKeyText()},
             {"commonMistake", line.getCommonMistakeCount() > 0 ? line.getCommonMistake() : QJsonValue()},
             {"commonMistakeCount", line.getCommonMistakeCount()},
             {"sureAndWrong", line.getFailedDareCount()}},
            line.getTally()));
    }
    QJsonArray misconceptions;
    for (const QuestionLine &line : report.getMisconceptions())
        misconceptions.append(line.getQuestion().getId().toString(QUuid::WithoutBraces));
    QJsonArray days;
    for (auto day = report.getDailyTallies().begin(); day != report.getDailyTallies().end(); ++day)
        days.append(addTallyFields({{"day", serializeDay(day.key())}}, *day));

    QJsonObject json = ResultsJson::writeMatches(report.getResults());
    json["report"] = addTallyFields({{"from", serializeDay(report.getPeriod().getFirstDay())},
                                     {"to", serializeDay(report.getPeriod().getLastDay())},
                                     {"countsPractice", report.isPracticeIncluded()},
                                     {"matches", report.getMatchCount()},
                                     {"unfinished", report.getUnfinishedCount()},
                                     {"students", students},
                                     {"topics", serializeTopicTallies(report.getScorecard(), topics)},
                                     {"questions", questions},
                                     {"misconceptions", misconceptions},
                                     {"days", days}},
                                    report.getScorecard().getOverall());
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace duelo
