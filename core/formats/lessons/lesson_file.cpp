#include "core/formats/lessons/lesson_file.h"

#include "core/files/file_error.h"
#include "core/files/input_file.h"
#include "core/files/zip_archive.h"
#include "core/files/zip_writer.h"
#include "core/formats/lessons/teacher_key.h"
#include "core/formats/results/results_json.h"
#include "core/match/deck.h"
#include "core/modes/mode_list.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace duelo {
namespace {

constexpr auto LessonFormat = "duelo-lesson";
constexpr auto LessonEntry = "lesson.json";
constexpr auto PictureEntryPrefix = "pictures/";

/** Indexed by Handout::Type. */
QStringList getHandoutTypeIds()
{
    return {"study", "assessment", "correction"};
}

bool isWithinLimits(const HandoutQuestion &question)
{
    const QuestionView &view = question.getView();
    const std::optional<Question> &keyed = question.getKeyed();
    const auto isTooLong = [](const QString &text) { return text.size() > limits::AlternativeLength; };
    return view.getStatement().size() <= limits::StatementLength && view.getTopic().size() <= limits::TopicLength &&
           (!keyed || keyed->getExplanation().size() <= limits::ExplanationLength) &&
           std::ranges::none_of(view.getAlternatives(), isTooLong);
}

QJsonObject serializeKeylessQuestion(const HandoutQuestion &question)
{
    const QuestionView &view = question.getView();
    QJsonObject digests;
    for (const auto &[name, picture] : view.getPictures().asKeyValueRange())
        digests[name] = picture.getDigest();
    return {{"id", question.getId().toString(QUuid::WithoutBraces)},
            {"kind", view.getKind().getId()},
            {"statement", view.getStatement()},
            {"alternatives", QJsonArray::fromStringList(view.getAlternatives())},
            {"topic", view.getTopic()},
            {"language", view.getLanguage()},
            {"fixedOrder", question.isOrderPreserved()},
            {"pictures", digests}};
}

QJsonObject serializePublicRoster(const Handout &handout)
{
    Results roster;
    for (const Student &student : handout.getStudents())
        roster.addStudent(student);
    for (const SchoolClass &schoolClass : handout.getRoster().getClasses())
        roster.addClass(schoolClass);
    return ResultsJson::write(roster);
}

} // namespace

InvalidValue LessonFile::createDamagedError()
{
    return InvalidValue(tr("This is not a whole lesson: it is damaged, or another kind of file. Copy it again."));
}

InvalidValue LessonFile::createTooLargeError()
{
    return InvalidValue(tr("A lesson may have up to %1 MB. Save it with fewer questions or smaller pictures.")
                            .arg(limits::FileBytes / 1024 / 1024));
}

QJsonObject LessonFile::writeTerms(const MatchTerms &terms)
{
    return {{"mode", terms.getModeId()}, {"length", terms.getLength()}, {"clock", terms.getTimeLimit()}};
}

MatchTerms LessonFile::readTerms(const QJsonObject &json)
{
    const int length = json["length"].toInt(-1);
    if (length < 0 || length > Lesson::MaxQuestions)
        throw createDamagedError();
    if (!findMode(json["mode"].toString()))
        throw InvalidValue(Lesson::tr("The lesson is in a mode that this version does not have. Update the game."));
    MatchTerms terms(json["mode"].toString(), length);
    terms.setTimeLimit(json["clock"].toInt());
    return terms;
}

QByteArray LessonFile::pack(const Handout &handout)
{
    QMap<QString, QByteArray> entries;
    QJsonArray questions;
    for (const HandoutQuestion &question : handout.getQuestions()) {
        const std::optional<Question> &keyed = question.getKeyed();
        questions.append(keyed ? keyed->toJson() : serializeKeylessQuestion(question));
        for (const Picture &picture : keyed ? keyed->getPictures() : question.getView().getPictures())
            entries.insert(PictureEntryPrefix + picture.getDigest(), picture.getBytes());
    }
    QJsonObject json{{"format", LessonFormat},
                     {"version", Version},
                     {"id", handout.getLessonId().toString(QUuid::WithoutBraces)},
                     {"type", getHandoutTypeIds().at(std::to_underlying(handout.getType()))},
                     {"title", handout.getTitle()},
                     {"publicKey", QString::fromLatin1(handout.getPublicKey().toHex())},
                     {"roll", serializePublicRoster(handout)},
                     {"questions", questions}};
    if (const std::optional<QDateTime> &deadline = handout.getDeadline())
        json["deadline"] = deadline->toMSecsSinceEpoch();
    if (const std::optional<MatchTerms> &terms = handout.getDuelTerms())
        json["duel"] = writeTerms(*terms);
    entries.insert(LessonEntry, QJsonDocument(json).toJson(QJsonDocument::Compact));
    QByteArray bytes = createZipArchive(entries);
    unpack(bytes); // Validates at save time, so that students never get an unreadable file.
    return bytes;
}

Handout LessonFile::read(const QString &path)
{
    try {
        if (QFileInfo(path).size() > limits::FileBytes)
            throw createTooLargeError();
        return unpack(InputFile::read(path));
    } catch (const InvalidValue &failure) {
        throw InvalidValue(QDir::toNativeSeparators(path) + ": " + failure.getMessage());
    }
}

Handout LessonFile::unpack(const QByteArray &bytes)
{
    if (bytes.size() > limits::FileBytes)
        throw createTooLargeError();
    try {
        ZipArchive archive(bytes);
        return readHandout(archive);
    } catch (const FileError &error) {
        throw error.toProblem().getCode() == FileError::createTooLarge().toProblem().getCode() ? createTooLargeError()
                                                                                               : createDamagedError();
    }
}

Handout LessonFile::readHandout(ZipArchive &archive)
{
    const QJsonObject json = QJsonDocument::fromJson(archive.extractEntry(LessonEntry)).object();
    if (json["format"].toString() != LessonFormat)
        throw createDamagedError();
    if (json["version"].toDouble() > Version)
        throw InvalidValue(tr("This lesson comes from a newer version of the game. Update the game."));
    if (json["version"].toInt() < 1)
        throw createDamagedError();
    Handout handout = json["version"] == 1 ? readFirstVersion(json, archive) : readSecondVersion(json, archive);
    try {
        handout.setRoster(ResultsJson::read(json["roll"].toObject()));
    } catch (const InvalidValue &) {
        throw createDamagedError();
    }
    return handout;
}

/** Version 1 has no id and no public key. Its PIN hash is ignored. */
Handout LessonFile::readFirstVersion(const QJsonObject &json, ZipArchive &archive)
{
    if (json["topics"].toArray().size() > Lesson::MaxQuestions)
        throw createDamagedError();
    const MatchTerms terms = readTerms(json);
    const QUuid id = QUuid::createUuidV5(QUuid(), QJsonDocument(json).toJson(QJsonDocument::Compact));
    const Handout all(id, json["title"].toString(), Handout::Type::Study,
                      readQuestions(json["questions"].toArray(), true, archive));
    Lesson lesson(id, all.getTitle(), Lesson::Purpose::Study,
                  Deck::filterQuestions(all.getKeyedQuestions(), json["topics"].toVariant().toStringList(),
                                        json["language"].toString()));
    lesson.setDuelTerms(terms);
    return Handout::create(lesson);
}

Handout LessonFile::readSecondVersion(const QJsonObject &json, ZipArchive &archive)
{
    const QUuid id = QUuid::fromString(json["id"].toString());
    const qsizetype typeIndex = getHandoutTypeIds().indexOf(json["type"].toString());
    if (id.isNull() || typeIndex < 0)
        throw createDamagedError();
    const auto type = static_cast<Handout::Type>(typeIndex);
    Handout handout(id, json["title"].toString(), type,
                    readQuestions(json["questions"].toArray(), type != Handout::Type::Assessment, archive));
    handout.setPublicKey(QByteArray::fromHex(json["publicKey"].toString().toLatin1()));
    TeacherKey::seal({}, handout.getPublicKey()); // Rejects an unusable key before anyone has answered.
    if (json.contains("deadline"))
        handout.setDeadline(QDateTime::fromMSecsSinceEpoch(json["deadline"].toInteger()));
    if (json.contains("duel") && type == Handout::Type::Study)
        handout.setDuelTerms(readTerms(json["duel"].toObject()));
    return handout;
}

HandoutQuestion LessonFile::readKeylessQuestion(const QJsonObject &json, const Pictures &pictures)
{
    const QuestionKind *kind = QuestionKind::findById(json["kind"].toString());
    if (!kind)
        throw InvalidValue(Question::tr("A question is of a kind that this version does not know. Update the game."));
    const QUuid id = QUuid::fromString(json["id"].toString());
    const QStringList alternatives = json["alternatives"].toVariant().toStringList();
    if (id.isNull() || alternatives.size() > Question::MaxAlternatives)
        throw createDamagedError();
    const QuestionView view(*kind, json["statement"].toString(), alternatives, json["topic"].toString(),
                            json["language"].toString(), pictures);
    return {id, view, json["fixedOrder"].toBool()};
}

QList<HandoutQuestion> LessonFile::readQuestions(const QJsonArray &list, bool hasKeys, ZipArchive &archive)
{
    QList<HandoutQuestion> questions;
    QHash<QString, Picture> unpacked;
    // Stops at MaxQuestions + 1, which is enough for Handout's constructor to throw.
    for (qsizetype index = 0; index < list.size() && index <= Lesson::MaxQuestions; ++index) {
        const QJsonObject json = list[index].toObject();
        const QJsonObject digests = json["pictures"].toObject();
        Pictures pictures;
        for (const QString &name : digests.keys()) {
            const QString digest = digests[name].toString();
            if (!unpacked.contains(digest)) {
                const QByteArray bytes = archive.extractEntry(PictureEntryPrefix + digest);
                unpacked.insert(digest, bytes.isEmpty() ? Picture() : Picture(bytes));
            }
            pictures[name] = unpacked.value(digest);
            if (pictures[name].getBytes().isEmpty() || pictures[name].getDigest() != digest)
                throw InvalidValue(
                    tr("Question %1 of the lesson lacks a picture. Save the lesson again.").arg(index + 1));
        }
        if (hasKeys) {
            Question question = Question::fromJson(json);
            question.setPictures(pictures);
            questions.emplace_back(question);
        } else {
            questions.append(readKeylessQuestion(json, pictures));
        }
        if (!isWithinLimits(questions.last()))
            throw InvalidValue(tr("Question %1 of the lesson is too long. Shorten it.").arg(index + 1));
    }
    return questions;
}

} // namespace duelo
