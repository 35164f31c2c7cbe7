#include "core/storage/live/live_report_cache.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {
namespace {

QJsonObject encodeLiveRow(const LiveReportRow &row)
{
    QJsonArray votes;
    for (const ResponseCode &vote : row.getVotes())
        votes.append(vote.isText() ? QJsonValue(vote.toText()) : QJsonValue(vote.toInt()));
    QJsonObject json = {
        {"seat", row.getSeat()}, {"name", row.getName()}, {"player", row.getPlayerId().toString()}, {"votes", votes}};
    if (row.isTeam()) {
        QJsonArray members;
        for (const QUuid &id : row.getMemberIds())
            members.append(id.toString());
        json["members"] = members;
    }
    return json;
}

LiveReportRow decodeLiveRow(const QJsonObject &json)
{
    QList<ResponseCode> votes;
    for (const auto &vote : json["votes"].toArray())
        votes.append(vote.isString() ? ResponseCode::fromText(vote.toString()) : ResponseCode(vote.toInt(-1)));
    LiveReportRow row(json["seat"].toInt(), json["name"].toString(), QUuid(json["player"].toString()), votes);
    if (json.contains("members")) {
        QList<QUuid> memberIds;
        for (const auto &id : json["members"].toArray())
            memberIds.append(QUuid(id.toString()));
        row.setTeam(memberIds);
    }
    return row;
}

} // namespace

QString LiveReportCache::encode(const LiveLesson &lesson)
{
    QJsonArray indexes;
    for (const int index : lesson.getCompletedIndexes())
        indexes.append(index);
    QJsonArray rows;
    const LiveReport report({}, {}, lesson);
    for (const LiveReportRow &row : report.getRows())
        rows.append(encodeLiveRow(row));
    return QString::fromUtf8(QJsonDocument(QJsonObject{{"version", Version}, {"questions", indexes}, {"rows", rows}})
                                 .toJson(QJsonDocument::Compact));
}

std::optional<LiveReport> LiveReportCache::decode(const QString &json, const QUuid &id, const QDateTime &startTime,
                                                  const LiveSetup &setup)
{
    const QJsonObject cache = QJsonDocument::fromJson(json.toUtf8()).object();
    if (cache["version"].toInt() != Version)
        return std::nullopt;
    const LiveLesson lesson(setup);
    Questions questions;
    for (const auto &value : cache["questions"].toArray()) {
        const int index = value.toInt(-1);
        if (index < 0 || index >= setup.getQuestions().size())
            return std::nullopt;
        questions.append(lesson.getShownQuestion(index));
    }
    QList<LiveReportRow> rows;
    for (const auto &value : cache["rows"].toArray()) {
        rows.append(decodeLiveRow(value.toObject()));
        if (rows.last().getVotes().size() != questions.size())
            return std::nullopt;
    }
    return LiveReport(id, setup.getClassId(), startTime, questions, rows);
}

} // namespace duelo
