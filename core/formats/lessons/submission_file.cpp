#include "core/formats/lessons/submission_file.h"

#include "core/files/file_error.h"
#include "core/formats/results/results_json.h"
#include "core/model/failure.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {
namespace {

constexpr QByteArrayView SubmissionSignature = "duelo-submission ";
constexpr QByteArrayView SubmissionHeader = "duelo-submission 1\n";

QByteArray toCompactJson(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonObject serializeAnswerLog(const AnswerLog &log)
{
    QJsonArray answers;
    for (const LoggedAnswer &answer : log.getAnswers()) {
        const ResponseCode &code = answer.getCode();
        answers.append(QJsonArray{answer.getFingerprint().toString(QUuid::WithoutBraces),
                                  code.isText() ? QJsonValue(code.toText()) : code.toInt(), answer.getTime()});
    }
    QJsonObject flags;
    for (const auto &[fingerprint, note] : log.getFlags().asKeyValueRange())
        flags[fingerprint.toString(QUuid::WithoutBraces)] = note;
    return {{"id", log.getId().toString(QUuid::WithoutBraces)},
            {"lesson", log.getLessonId().toString(QUuid::WithoutBraces)},
            {"student", log.getStudent().getId().toString(QUuid::WithoutBraces)},
            {"nickname", log.getStudent().getNickname()},
            {"name", log.getStudent().getName()},
            {"code", log.getPersonalCode()},
            {"time", log.getStartTime()},
            {"answers", answers},
            {"flags", flags}};
}

/** The answers are listed as votes, which count in reports as the matches of such a lesson did. */
Results convertToPlainResults(const AnswerLog &log, const Handout &handout)
{
    QHash<QUuid, Question> questions;
    for (const HandoutQuestion &question : handout.getQuestions()) {
        if (const std::optional<Question> &keyed = question.getKeyed())
            questions.insert(question.getFingerprint(), *keyed);
    }
    Results results;
    results.addStudent(log.getStudent());
    for (const LoggedAnswer &answer : log.getAnswers()) {
        const int index = results.addQuestion(*questions.constFind(answer.getFingerprint()));
        PracticeAnswer vote(log.getStudent().getId(), {0, index, answer.getCode(), answer.getTime()});
        vote.setVote(true);
        results.addPractice(vote);
    }
    for (const auto &[fingerprint, note] : log.getFlags().asKeyValueRange()) {
        results.addFlag({QUuid::createUuidV5(log.getId(), fingerprint.toRfc4122()), log.getStudent(),
                         *questions.constFind(fingerprint), note, QDateTime::fromMSecsSinceEpoch(log.getStartTime())});
    }
    return results;
}

} // namespace

bool SubmissionFile::isSubmissionPath(const QString &path)
{
    const QFileInfo info(path);
    QFile file(path);
    return info.suffix().compare(Extension, Qt::CaseInsensitive) == 0 ||
           (info.isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(SubmissionSignature.size()) == SubmissionSignature);
}

QString SubmissionFile::getExtension(const Handout &handout)
{
    return handout.getPublicKey().isEmpty() ? "resultados.json" : Extension;
}

QString SubmissionFile::createFileStem(const Handout &handout, const QDateTime &time)
{
    return Handout::createFileStem(handout.getTitle()) + time.toString(" - yyyyMMdd-HHmmss-") +
           QUuid::createUuid().toString(QUuid::Id128).left(12);
}

QByteArray SubmissionFile::sealLog(const AnswerLog &log, const Handout &handout)
{
    if (handout.getPublicKey().isEmpty())
        return toCompactJson(ResultsJson::write(convertToPlainResults(log, handout)));
    return TeacherKey::seal(toCompactJson(serializeAnswerLog(log)), handout.getPublicKey());
}

QByteArray SubmissionFile::pack(const QByteArrayList &sealedLogs, const Handout &handout)
{
    if (handout.getPublicKey().isEmpty()) {
        Results results;
        for (const QByteArray &log : sealedLogs)
            results.merge(ResultsJson::read(QJsonDocument::fromJson(log).object()));
        results.setOrigin(handout.getTitle() + " - " + results.getStudents().constFirst().getLabel());
        return toCompactJson(ResultsJson::write(results)) + '\n';
    }
    QJsonArray logs;
    for (const QByteArray &log : sealedLogs)
        logs.append(QString::fromLatin1(log.toBase64()));
    // The outer box makes the removal of a log detectable.
    return SubmissionHeader.toByteArray() + TeacherKey::seal(toCompactJson({{"logs", logs}}), handout.getPublicKey());
}

InvalidValue SubmissionFile::createAlteredError()
{
    return InvalidValue(tr("It was altered or damaged, or is encrypted to another teacher's key, and was not counted. "
                           "Ask for it again, or restore the backup of the computer that issued the lesson."));
}

QJsonObject SubmissionFile::unsealJson(const QByteArray &box, const TeacherKey &key)
{
    QJsonObject json = QJsonDocument::fromJson(key.unseal(box).value_or(QByteArray())).object();
    if (json.isEmpty())
        throw createAlteredError();
    return json;
}

AnswerLog SubmissionFile::parseLog(const QJsonObject &json)
{
    const auto parseId = [](const QString &text) {
        const QUuid id = QUuid::fromString(text);
        if (id.isNull())
            throw createAlteredError();
        return id;
    };
    constexpr int MaxNameLength = 200;
    const Student student(parseId(json["student"].toString()), json["nickname"].toString().left(MaxNameLength),
                          json["name"].toString().left(MaxNameLength));
    AnswerLog log(parseId(json["id"].toString()), parseId(json["lesson"].toString()), student, json["code"].toString(),
                  json["time"].toInteger());
    for (const QJsonValue parts : json["answers"].toArray()) {
        const ResponseCode code =
            parts[1].isString() ? ResponseCode::fromText(parts[1].toString()) : parts[1].toInt(-1);
        log.addAnswer({parseId(parts[0].toString()), code, parts[2].toInteger()});
    }
    const QJsonObject flags = json["flags"].toObject();
    for (const QString &fingerprint : flags.keys())
        log.addFlag(parseId(fingerprint), flags[fingerprint].toString());
    return log;
}

QList<AnswerLog> SubmissionFile::unpack(const QByteArray &bytes, const TeacherKey &key)
{
    if (!bytes.startsWith(SubmissionHeader)) {
        if (bytes.startsWith(SubmissionSignature) &&
            bytes.left(bytes.indexOf('\n')).mid(SubmissionSignature.size()).toInt() > 1)
            throw InvalidValue(tr("It was altered, or comes from a newer version of the game. Update the game."));
        throw createAlteredError();
    }
    const QJsonArray boxes = unsealJson(bytes.mid(SubmissionHeader.size()), key).value("logs").toArray();
    constexpr int MaxLogCount = 10'000;
    if (boxes.isEmpty() || boxes.size() > MaxLogCount)
        throw createAlteredError();
    QList<AnswerLog> logs;
    for (const QJsonValue box : boxes)
        logs.append(parseLog(unsealJson(QByteArray::fromBase64(box.toString().toLatin1()), key)));
    return logs;
}

QList<AnswerLog> SubmissionFile::read(const QString &path, const TeacherKey &key)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw InvalidValue(tr("It cannot be read. Check its name and its permissions."));
    if (file.size() > limits::FileBytes)
        throw createAlteredError();
    return unpack(file.readAll(), key);
}

} // namespace duelo
