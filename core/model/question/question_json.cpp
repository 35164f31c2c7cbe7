#include "core/model/question/question.h"

#include "core/model/failure.h"

#include <QJsonArray>

namespace duelo {
namespace {

Picture restorePicture(const QString &digest, const QByteArray &bytes)
{
    try {
        return Picture(bytes);
    } catch (const InvalidValue &) {
        // A missing or corrupt picture must not prevent loading the question's results.
        return Picture::fromDigest(digest);
    }
}

} // namespace

Question Question::fromJson(const QJsonObject &json, const std::function<QByteArray(const QString &)> &loadBytes)
{
    QList<Alternative> alternatives;
    for (const auto &value : json["alternatives"].toArray()) {
        const QJsonObject alternative = value.toObject();
        alternatives.append({alternative["text"].toString(), alternative["correct"].toBool()});
    }
    const QString statement = json["statement"].toString();
    const QuestionKind *kind = QuestionKind::findById(json["kind"].toString());
    if (!kind && json.contains("kind"))
        throw InvalidValue(tr("A question is of a kind that this version does not know. Update the game."));

    Question question = kind ? Question(statement, alternatives, *kind) : Question(statement, alternatives);
    question.setTopic(json["topic"].toString());
    question.setExplanation(json["explanation"].toString());
    question.setId(QUuid::fromString(json["id"].toString()));
    question.setLevel(json["level"].toInt());
    question.setLanguage(json["language"].toString());
    question.setFixedOrder(json["fixedOrder"].toBool());
    const QJsonObject digests = json["pictures"].toObject();
    for (const QString &name : digests.keys()) {
        const QString digest = digests[name].toString();
        question.m_pictures.insert(name, restorePicture(digest, loadBytes ? loadBytes(digest) : QByteArray()));
    }
    return question;
}

QJsonObject Question::toJson() const
{
    QJsonArray alternatives;
    for (const Alternative &alternative : m_alternatives)
        alternatives.append(QJsonObject{{"text", alternative.getText()}, {"correct", alternative.isRight()}});
    QJsonObject json{{"id", getId().toString(QUuid::WithoutBraces)},
                     {"statement", m_statement},
                     {"alternatives", alternatives},
                     {"topic", m_topic},
                     {"explanation", m_explanation}};

    // Optional keys are omitted at their defaults, because the store looks a question up by this exact JSON text.
    if (!hasClassicShape())
        json["kind"] = m_kind->getId();
    if (m_level != 0)
        json["level"] = m_level;
    if (!m_language.isEmpty())
        json["language"] = m_language;
    if (m_fixedOrder)
        json["fixedOrder"] = true;
    QJsonObject digests;
    for (const auto &[name, picture] : m_pictures.asKeyValueRange())
        digests[name] = picture.getDigest();
    if (!digests.isEmpty())
        json["pictures"] = digests;
    return json;
}

} // namespace duelo
