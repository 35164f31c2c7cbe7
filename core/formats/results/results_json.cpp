#include "core/formats/results/results_json.h"

#include "core/classroom/results/results_filter.h"
#include "core/classroom/results/stored_words.h"
#include "core/model/failure.h"

#include <QJsonArray>
#include <QSet>

namespace duelo {
namespace {

QJsonValue toJsonValue(const ResponseCode &code)
{
    return code.isText() ? QJsonValue(code.toText()) : QJsonValue(code.toInt());
}

constexpr auto ExportFormatName = "duelo-results";
constexpr qint64 MaxExportTimeMs = 253402214400000; // in the year 9999
constexpr int MaxExportNameLength = 200;

QJsonValue serializeUuid(const QUuid &id)
{
    return id.isNull() ? QJsonValue() : id.toString(QUuid::WithoutBraces);
}

QUuid parseUuid(const QJsonValue &value)
{
    return QUuid::fromString(value.toString());
}

bool isExportableTime(qint64 time)
{
    return time >= 0 && time <= MaxExportTimeMs;
}

QJsonObject serializeMatch(const PlayedMatch &match)
{
    QJsonArray answers;
    for (const GivenAnswer &answer : match.getAnswers()) {
        QJsonArray parts{answer.getSeat(), answer.getQuestionIndex(), toJsonValue(answer.getCode()), answer.getTime()};
        if (answer.isDared())
            parts.append(true);
        answers.append(parts);
    }
    QJsonObject json{{"id", serializeUuid(match.getId())},
                     {"mode", match.getModeId()},
                     {"time", match.getTime()},
                     {"players", QJsonArray{serializeUuid(match.getPlayerId(0)), serializeUuid(match.getPlayerId(1))}},
                     {"answers", answers}};
    if (const std::optional<Outcome> &outcome = match.getOutcome()) {
        json["results"] = QJsonArray{toStoredId(outcome->getResult(0)), toStoredId(outcome->getResult(1))};
        json["weight"] = toStoredId(outcome->getWeight());
    }
    if (match.hasErasedPlayer())
        json["erased"] = true;
    return json;
}

QJsonObject serializeClass(const SchoolClass &schoolClass)
{
    QList<QUuid> ids = schoolClass.getMembers().values();
    std::sort(ids.begin(), ids.end());
    QJsonArray members;
    for (const QUuid &id : std::as_const(ids))
        members.append(serializeUuid(id));
    return {{"id", serializeUuid(schoolClass.getId())},
            {"name", schoolClass.getName()},
            {"term", schoolClass.getTerm()},
            {"archived", schoolClass.isArchived()},
            {"members", members}};
}

QJsonArray serializePractice(const Results &results, bool votes)
{
    QJsonArray list;
    for (const PracticeAnswer &entry : results.getPracticeAnswers()) {
        const GivenAnswer &answer = entry.getAnswer();
        if (entry.isVote() == votes)
            list.append(QJsonArray{serializeUuid(entry.getPlayerId()), answer.getQuestionIndex(),
                                   toJsonValue(answer.getCode()), answer.getTime()});
    }
    return list;
}

QJsonObject serializeMatches(const Results &results)
{
    QJsonArray players;
    for (const Student &student : results.getStudents()) {
        players.append(QJsonObject{
            {"id", serializeUuid(student.getId())}, {"nickname", student.getNickname()}, {"name", student.getName()}});
    }
    QJsonArray questions;
    for (const Question &question : results.getQuestions())
        questions.append(question.toJson());
    QJsonArray matches;
    for (const PlayedMatch &match : results.getMatches())
        matches.append(serializeMatch(match));
    QJsonArray identities;
    for (const auto &[pair, same] : results.getIdentities().getDecisions().asKeyValueRange())
        identities.append(
            QJsonObject{{"first", serializeUuid(pair.first)}, {"second", serializeUuid(pair.second)}, {"same", same}});
    QJsonObject json{{"format", ExportFormatName}, {"version", ResultsJson::Version},
                     {"players", players},         {"questions", questions},
                     {"matches", matches},         {"identities", identities}};
    if (const QJsonArray votes = serializePractice(results, true); !votes.isEmpty())
        json["votes"] = votes;
    return json;
}

} // namespace

QJsonObject ResultsJson::writeMatches(const Results &results)
{
    return serializeMatches(results.getPracticeAnswers().isEmpty() ? results : ResultsFilter::selectMatches(results));
}

QJsonObject ResultsJson::write(const Results &results)
{
    QJsonObject enrolments;
    for (const Student &student : results.getStudents()) {
        if (!student.getEnrolment().isEmpty())
            enrolments[serializeUuid(student.getId()).toString()] = student.getEnrolment();
    }
    QJsonArray classes;
    for (const SchoolClass &schoolClass : results.getClasses())
        classes.append(serializeClass(schoolClass));
    const QJsonArray practice = serializePractice(results, false);
    QJsonArray flags;
    for (const QuestionFlag &flag : results.getFlags()) {
        flags.append(QJsonObject{{"id", serializeUuid(flag.getId())},
                                 {"player", serializeUuid(flag.getPlayerId())},
                                 {"question", flag.getQuestion().toJson()},
                                 {"note", flag.getNote()},
                                 {"time", flag.getTime().toMSecsSinceEpoch()}});
    }
    QJsonObject json = serializeMatches(results);
    if (!enrolments.isEmpty())
        json["enrolments"] = enrolments;
    if (!classes.isEmpty())
        json["classes"] = classes;
    if (!practice.isEmpty())
        json["practice"] = practice;
    if (!flags.isEmpty())
        json["flags"] = flags;
    if (!results.getOrigin().isEmpty())
        json["origin"] = results.getOrigin();
    return json;
}

void ResultsJson::requireValid(bool condition)
{
    if (!condition)
        throw InvalidValue(tr("This export is damaged. Export the results again."));
}

Results ResultsJson::read(const QJsonObject &json)
{
    if (json["format"].toString() != ExportFormatName)
        throw InvalidValue(tr("This is not a whole export of results. Choose a file that the game exported."));
    if (json["version"].toDouble() > Version)
        throw InvalidValue(tr("This export comes from a newer version of the game. Update the game."));
    requireValid(json["version"].toInt() > 0 && json["players"].isArray() && json["matches"].isArray());

    for (const char *list : {"players", "classes", "identities"}) {
        if (json[list].toArray().size() > MaxPeople)
            throw InvalidValue(tr("This export has more than %1 players. Export one class at a time.").arg(MaxPeople));
    }

    Results results;
    results.setOrigin(json["origin"].toString().simplified().left(MaxExportNameLength));
    QList<int> questionIndexes;
    try {
        readStudents(json, results);
        for (const QJsonValue question : json["questions"].toArray())
            questionIndexes.append(results.addQuestion(Question::fromJson(question.toObject())));
        for (const QJsonValue flag : json["flags"].toArray())
            readFlag(flag.toObject(), results);
    } catch (const InvalidValue &) {
        requireValid(false);
    }
    for (const QJsonValue match : json["matches"].toArray())
        results.addMatch(readMatch(match.toObject(), results, questionIndexes));
    for (const QString list : {"practice", "votes"}) {
        for (const QJsonValue parts : json[list].toArray()) {
            PracticeAnswer entry(parseUuid(parts[0]), readAnswer(parts.toArray(), 0, results, questionIndexes));
            requireValid(results.findStudent(entry.getPlayerId()).has_value());
            entry.setVote(list == "votes");
            results.addPractice(entry);
        }
    }
    for (const QJsonValue decision : json["identities"].toArray()) {
        requireValid(!parseUuid(decision["first"]).isNull() && !parseUuid(decision["second"]).isNull());
        results.setIdentityDecision(parseUuid(decision["first"]), parseUuid(decision["second"]),
                                    decision["same"].toBool());
    }
    return results;
}

void ResultsJson::readStudents(const QJsonObject &json, Results &results)
{
    const QJsonObject enrolments = json["enrolments"].toObject();
    for (const QJsonValue player : json["players"].toArray()) {
        Student student(parseUuid(player["id"]), player["nickname"].toString(), player["name"].toString());
        requireValid(!student.getId().isNull() && !student.getNickname().isEmpty() &&
                     student.getLabel().size() <= 2 * MaxExportNameLength);
        student.setEnrolment(enrolments[player["id"].toString()].toString());
        results.addStudent(student);
    }
    for (const QJsonValue value : json["classes"].toArray()) {
        SchoolClass schoolClass(parseUuid(value["id"]), value["name"].toString(), value["term"].toString());
        requireValid(!schoolClass.getId().isNull());
        QSet<QUuid> members;
        for (const QJsonValue member : value["members"].toArray()) {
            requireValid(results.findStudent(parseUuid(member)).has_value());
            members.insert(parseUuid(member));
        }
        schoolClass.setMembers(members);
        schoolClass.setArchived(value["archived"].toBool());
        results.addClass(schoolClass);
    }
}

void ResultsJson::readFlag(const QJsonObject &json, Results &results)
{
    const QUuid player = parseUuid(json["player"]);
    const qint64 time = json["time"].toInteger(-1);
    requireValid(!parseUuid(json["id"]).isNull() && isExportableTime(time) &&
                 (player.isNull() || results.findStudent(player)));
    results.addFlag({parseUuid(json["id"]), results.findStudent(player),
                     Question::fromJson(json["question"].toObject()), json["note"].toString(),
                     QDateTime::fromMSecsSinceEpoch(time)});
}

GivenAnswer ResultsJson::readAnswer(const QJsonArray &parts, int seat, const Results &results,
                                    const QList<int> &questionIndexes)
{
    const int question = questionIndexes.value(parts.at(1).toInt(-1), -1);
    const QJsonValue code = parts.at(2);
    const ResponseCode choice = code.isString() ? ResponseCode::fromText(code.toString()) : code.toInt(INT_MAX);
    const qint64 time = parts.at(3).toInteger(-1);
    requireValid(question >= 0 && isExportableTime(time));
    GivenAnswer answer(seat, question, choice, time);
    answer.setDared(parts.at(4).toBool());
    requireValid(answer.isValidFor(results.getQuestions()[question]));
    return answer;
}

PlayedMatch ResultsJson::readMatch(const QJsonObject &json, const Results &results, const QList<int> &questionIndexes)
{
    PlayedMatch match(
        parseUuid(json["id"]), json["mode"].toString(), json["time"].toInteger(-1),
        {parseUuid(json["players"][0]), parseUuid(json["players"][1])},
        parseOutcome(json["results"][0].toString(), json["results"][1].toString(), json["weight"].toString()));
    requireValid(!match.getId().isNull() && isExportableTime(match.getTime()) && json["answers"].isArray());
    requireValid(match.getModeId().size() <= MaxExportNameLength);
    for (int seat = 0; seat < SeatCount; ++seat)
        requireValid(match.getPlayerId(seat).isNull() || results.findStudent(match.getPlayerId(seat)));
    match.setHasErasedPlayer(json["erased"].toBool());
    for (const QJsonValue value : json["answers"].toArray()) {
        const QJsonArray parts = value.toArray();
        const int seat = parts.at(0).toInt(-1);
        requireValid(seat >= 0 && seat < SeatCount && !match.getPlayerId(seat).isNull());
        match.addAnswer(readAnswer(parts, seat, results, questionIndexes));
    }
    return match;
}

} // namespace duelo
