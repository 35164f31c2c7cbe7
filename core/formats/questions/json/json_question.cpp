#include "core/formats/questions/json/json_question.h"

#include "core/bank/picture_marks.h"
#include "core/files/text/text_utils.h"
#include "core/formats/questions/columns/column_header.h"
#include "core/formats/questions/parsing/hidden_content.h"
#include "core/formats/questions/parsing/html_text.h"
#include "core/model/question/true_false_kind.h"

#include <QJsonArray>

#include <algorithm>

namespace duelo {
namespace {

using JsonField = JsonFieldClassifier::Field;

JsonField classifyJsonField(const QString &name, const ColumnHeader &header)
{
    static const QHash<QString, JsonField> fieldsByName = [] {
        QHash<QString, JsonField> fields;
        const auto add = [&](JsonField field, const QString &aliases) {
            for (const QString &alias : aliases.split(u' '))
                fields.insert(alias, field);
        };
        add(JsonField::Statement, "q");
        add(JsonField::Text, "text texto title titulo content conteudo body description descricao value valor label");
        add(JsonField::Code, "code codigo snippet codesnippet");
        add(JsonField::Alternatives,
            "answers respostas respuestas opciones opts o alts answeroptions answerchoices possibleanswers");
        add(JsonField::Key,
            "iscorrect isright iscorreta ecorreta fraction ans sol correctidx correctindices correctindexes");
        add(JsonField::Level, "level nivel difficulty dificuldade dificultad");
        return fields;
    }();
    static const QHash<ColumnRole, JsonField> fieldsByRole{{ColumnRole::Statement, JsonField::Statement},
                                                           {ColumnRole::Alternative, JsonField::Alternatives},
                                                           {ColumnRole::Key, JsonField::Key},
                                                           {ColumnRole::Topic, JsonField::Topic},
                                                           {ColumnRole::Explanation, JsonField::Explanation},
                                                           {ColumnRole::Media, JsonField::Picture}};
    if (isStatusField(name))
        return JsonField::Status;
    if (header.isWrongAnswer())
        return JsonField::WrongAlternatives;
    return fieldsByName.value(foldCaseAndAccents(name).remove(u'_').remove(u'-'),
                              fieldsByRole.value(header.getRole(), JsonField::Other));
}

/** A string, number or boolean as text; the "text" field of an object; empty for an array. */
QString getScalarText(const QJsonValue &value)
{
    if (value.isObject())
        return value[u"text"].toString();
    return value.isString() ? value.toString() : value.isArray() ? QString() : value.toVariant().toString();
}

/** Converts `text` from HTML only if it is unambiguously HTML, since a question may be about tags. */
QString convertIfHtml(const QString &text)
{
    static const QRegularExpression html(
        R"(\A<p>.*\S.*</p>\s*\z|<code>.+</code>|</pre>|\w<su[bp]>.+</su[bp]>|\S<br\s?/?>\S)",
        QRegularExpression::DotMatchesEverythingOption);
    if (!text.contains(u'<') || text.contains(u'`') || text.size() > 8 * limits::StatementLength ||
        !text.contains(html))
        return text;
    return HtmlText(text, std::identity()).getText();
}

bool isJsonProse(const QString &text)
{
    constexpr int MinSpaceCount = 5;
    return text.count(u' ') >= MinSpaceCount;
}

/** Whether the field `name` of an alternative identifies it, so that its number is no weight. */
bool isLabelFieldName(const QString &name)
{
    static const QRegularExpression labelName(
        "^(?:key$|id(?:$|_|[A-Z])|letra|letter)|(?:_id|Id|ID|[lL]etter|[iI]ndex|[nN]umber)$");
    return name != u"text" && name.contains(labelName);
}

} // namespace

std::pair<JsonField, int> JsonFieldClassifier::classifyField(QStringView name)
{
    // Bounds the header matching for a file with many unique field names, such as one keyed by IDs.
    constexpr int MaxCachedNames = 5'000;
    const QString key = name.left(40).toString();
    if (!m_cache.contains(key) && m_cache.size() < MaxCachedNames) {
        const ColumnHeader header(key);
        m_cache.insert(key, {classifyJsonField(key, header), header.getOrdinal()});
    }
    return m_cache.value(key, {Field::Other, -1});
}

JsonQuestion::JsonQuestion(const QJsonObject &json, JsonFieldClassifier &classifier)
{
    QString statement;
    QString otherText;
    QString suffix;
    QStringList wrongAnswers;
    QMap<int, QString> fieldNamesByOrdinal;
    QJsonValue list;
    QList<std::pair<QString, QJsonValue>> keyFields;
    QString otherTextName;
    for (auto field = json.begin(); field != json.end(); ++field) {
        const auto [kind, ordinal] = classifier.classifyField(field.key());
        const QJsonValue value = field.value();
        const QString text = getScalarText(value);
        const bool isList = value.isArray() || value.isObject();
        if (kind == JsonField::Statement && text.size() > statement.size() && !value.isDouble()) {
            statement = text;
        } else if (kind == JsonField::Text && text.size() > otherText.size()) {
            otherText = text;
            otherTextName = field.key();
        } else if (kind == JsonField::Code && (text.contains(u' ') || text.contains(u'('))) {
            suffix.prepend(text.contains(u"```") ? u'\n' + text : "\n```\n" + text + "\n```");
        } else if (kind == JsonField::Picture && text.contains(u'.')) {
            suffix += u'\n' + formatPictureReference({}, text);
        } else if (kind == JsonField::WrongAlternatives) {
            wrongAnswers += isList ? value.toVariant().toStringList() : QStringList{text};
        } else if (kind == JsonField::Alternatives && isList && (ordinal < 0 || value.isArray())) {
            // If "options" is also present, "answers" is the key.
            const bool isKey = field.key().startsWith(u"answers") || field.key().startsWith(u"resp");
            if (!list.isNull())
                keyFields.emplaceBack(QString(), isKey ? value : list);
            if (list.isNull() || !isKey)
                list = value;
        } else if (kind == JsonField::Alternatives && ordinal >= 0) {
            fieldNamesByOrdinal.insert(ordinal, field.key());
        } else if (kind == JsonField::Key || (kind == JsonField::Alternatives && !isList)) {
            // "answer" may be the list of alternatives, with "correct" as the key.
            if (value.isArray() && value[0].isObject())
                list = value;
            else if (!value.isNull())
                keyFields.emplaceBack(field.key(), value);
        } else if (kind == JsonField::Topic) {
            m_draft.setTopic(value.isArray() ? getScalarText(value[0]) : text);
        } else if (kind == JsonField::Explanation && text.size() > m_draft.getExplanation().size()) {
            m_draft.setExplanation(convertIfHtml(text));
        } else if (kind == JsonField::Level) {
            m_draft.setLevel(Note::parseLevel(text));
        } else if (kind == JsonField::Status) {
            m_isDraft = m_isDraft || isDraftStatus(field.key(), text);
        } else if (kind == JsonField::Other && isJsonProse(text)) {
            m_unusedFields.append(field.key());
        }
    }
    if (!statement.isEmpty() && isJsonProse(otherText))
        m_unusedFields.append(otherTextName);
    m_draft.setStatement(convertIfHtml(statement.isEmpty() ? otherText : statement) + suffix);
    parseAlternatives(list, classifier);
    // If there is a list of alternatives, a single field "a" is the key.
    if (!m_texts.isEmpty() && fieldNamesByOrdinal.size() == 1 && keyFields.isEmpty())
        keyFields.emplaceBack(QString(), json[fieldNamesByOrdinal.first()]);
    for (const QString &name : m_texts.isEmpty() ? fieldNamesByOrdinal.values() : QStringList())
        parseAlternative(json[name], name, classifier);
    selectKey(std::move(keyFields));
    resolveLocalKeys(wrongAnswers);
}

void JsonQuestion::parseAlternatives(const QJsonValue &value, JsonFieldClassifier &classifier)
{
    for (const auto &item : value.toArray())
        parseAlternative(item, {}, classifier);
    const QJsonObject byLabel = value.toObject();
    for (auto item = byLabel.begin(); item != byLabel.end(); ++item) {
        // Either {"a": "text"} or {"text": true}.
        if (item.value().isBool())
            parseAlternative(QJsonObject{{"text", item.key()}, {"correct", item.value()}}, {}, classifier);
        else
            parseAlternative(item.value(), item.key(), classifier);
    }
}

void JsonQuestion::parseAlternative(const QJsonValue &value, const QString &label, JsonFieldClassifier &classifier)
{
    if (m_texts.size() > Question::MaxAlternatives)
        return;
    QString text = getScalarText(value);
    QString name = label;
    double weight = 0;
    const QJsonObject fields = value.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const JsonField kind = classifier.classifyField(field.key()).first;
        const QString fieldText = getScalarText(field.value());
        const bool isTextField =
            QStringList{"answer", "resposta", "respuesta", "answerText", "answer_text"}.contains(field.key());
        const bool isFlag = field.value().isBool() ||
                            (!isTextField && (field.value().isDouble() || TrueFalseKind::parseTruthValue(fieldText)));
        if ((!field.value().isBool() && isLabelFieldName(field.key())) ||
            (field.key() == u"label" && fieldText.size() == 1 && fields.size() > 1)) {
            name = fieldText;
        } else if (kind == JsonField::Key && isFlag) {
            weight = field.value().isDouble()                            ? field.value().toDouble()
                     : TrueFalseKind::parseTruthValue(fieldText) == true ? 100
                                                                         : 0;
            m_hasWeights = m_hasWeights || weight > 0;
        } else if (!fields.contains(u"text") &&
                   (isTextField || kind == JsonField::Text || kind == JsonField::Alternatives) &&
                   fieldText.size() > text.size()) {
            text = fieldText;
        }
    }
    m_texts.append(normalizeText(convertIfHtml(text)));
    m_labels.append(name);
    m_weights.append(weight == 1 ? 100 : weight);
}

/** Of several key fields, prefers an alternative's text, then a short value such as a letter or an index. */
void JsonQuestion::selectKey(QList<std::pair<QString, QJsonValue>> fields)
{
    // Beside another key field, "key" is an id.
    if (fields.size() > 1)
        fields.removeIf([](const auto &field) { return field.first == u"key"; });
    const auto getRank = [&](const std::pair<QString, QJsonValue> &field) {
        const QString text = normalizeText(getScalarText(field.second));
        if (field.second.isString() && m_texts.contains(text))
            return 0;
        return text.size() > 2 && !field.second.isBool() ? 3 : field.second.isString() && !text.isEmpty() ? 1 : 2;
    };
    if (fields.size() > 1)
        std::ranges::stable_sort(fields, {}, getRank);
    if (fields.isEmpty())
        return;
    const QString &name = fields.first().first;
    m_isKeyIndex = name.contains(u"ind", Qt::CaseInsensitive) || name.contains(u"idx", Qt::CaseInsensitive);
    parseKey(fields.first().second);
    for (const auto &[otherName, value] : fields.sliced(m_keys.isEmpty() ? 0 : 1)) {
        if (value.isString() || value.isDouble())
            m_otherKeys.append(normalizeText(getScalarText(value)));
    }
}

/** Whether another key field denotes some alternative, but no right one by any interpretation. */
bool JsonQuestion::contradictsOtherKeys(const QList<double> &weights) const
{
    return std::ranges::any_of(m_otherKeys, [&](const QString &key) {
        const int number = AnswerKey::parseInteger(key).value_or(-1);
        const qsizetype letter = key.size() == 1 ? key[0].toUpper().unicode() - u'A' : -1;
        QList<qsizetype> indexes{m_texts.indexOf(key), m_labels.indexOf(key), letter, number, number - 1};
        indexes.removeIf([&](qsizetype index) { return key.isEmpty() || index < 0 || index >= weights.size(); });
        return !indexes.isEmpty() && std::ranges::none_of(indexes, [&](qsizetype index) { return weights[index] > 0; });
    });
}

QList<qsizetype> JsonQuestion::findKeysIn(const QStringList &values) const
{
    QList<qsizetype> indexes;
    for (const QString &key : m_keys) {
        if (values.count(key) != 1)
            return {};
        indexes.append(values.indexOf(key));
    }
    return indexes;
}

void JsonQuestion::resolveLabelKeys()
{
    if (!hasLabelsAndKey())
        return;
    const QList<qsizetype> indexes = findIndexesByLabel();
    for (const qsizetype index : indexes)
        m_weights[index] = 100;
    m_keys.clear();
    m_hasWeights = true;
}

void JsonQuestion::parseKey(const QJsonValue &value)
{
    const QJsonArray keys = value.isArray() ? value.toArray() : QJsonArray{value};
    const auto isFlag = [](const QJsonValue &key) { return key.isBool() || key == 0 || key == 1; };
    const bool areFlags =
        keys.size() == m_texts.size() && keys.size() > 1 && std::all_of(keys.begin(), keys.end(), isFlag);
    for (qsizetype i = 0; i < std::min<qsizetype>(keys.size(), Question::MaxAlternatives); ++i) {
        if (areFlags)
            m_weights[i] = keys[i].toVariant().toBool() ? 100 : 0;
        else if (const QString key = normalizeText(convertIfHtml(getScalarText(keys[i])));
                 !key.isEmpty() && !m_hasWeights)
            m_keys.append(key);
    }
    m_hasWeights = m_hasWeights || areFlags;
}

/** Resolves the keys that need no file-wide context: a right answer with `wrongAnswers`, or a boolean. */
void JsonQuestion::resolveLocalKeys(const QStringList &wrongAnswers)
{
    if (m_keys.isEmpty())
        return;
    const std::optional<bool> truth =
        m_keys.size() == 1 ? TrueFalseKind::parseTruthValue(m_keys.first()) : std::nullopt;
    if (m_texts.isEmpty() && !wrongAnswers.isEmpty()) {
        m_texts = m_keys + wrongAnswers;
        m_weights = QList<double>(m_keys.size(), 100) + QList<double>(wrongAnswers.size(), 0);
    } else if (m_texts.isEmpty() && truth) {
        for (const Alternative &word : TrueFalseKind::createAlternatives(*truth)) {
            m_texts.append(word.getText());
            m_weights.append(word.isRight() ? 100 : 0);
        }
    } else {
        return;
    }
    m_keys.clear();
    m_hasWeights = true;
}

QList<TableRow> JsonQuestion::createKeyRows() const
{
    QList<TableRow> rows;
    for (const QString &key : m_texts.isEmpty() ? QStringList() : m_keys)
        rows.append({0, QStringList{key, m_draft.getStatement()} + m_texts});
    return rows;
}

void JsonQuestion::addTo(BankBuilder &builder, const ResolvedKey &key, int line, QStringView rawText) const
{
    if (m_texts.isEmpty())
        return builder.rejectUnsupportedType(line, {}, rawText);
    QList<double> weights = m_weights;
    QString keyError;
    for (const TableRow &row : createKeyRows()) {
        const QList<qsizetype> indexes = key.findIndexes(row);
        if (indexes.isEmpty() ||
            std::ranges::any_of(indexes, [&](qsizetype index) { return m_texts.value(index).isEmpty(); })) {
            keyError = key.getErrorMessage(row.getCell(0));
            break;
        }
        for (const qsizetype index : indexes)
            weights[index] = 100;
    }
    if (lacksKey() && builder.getDetection().hasNoKeys() && builder.getOptions().isFirstRight())
        weights[0] = 100;
    const bool hasFullCredit = weights.contains(100.0);
    DraftQuestion draft = m_draft;
    for (qsizetype index = 0; index < m_texts.size(); ++index) {
        if (!m_texts[index].isEmpty() || weights[index] > 0)
            draft.addAlternative(m_texts[index], hasFullCredit ? weights[index] == 100 : weights[index] > 0);
    }
    if (!keyError.isEmpty())
        builder.addWithoutKey(line, draft, "bad-key", keyError, rawText);
    else
        builder.addImported(line, draft, rawText,
                            contradictsOtherKeys(weights) ? KeyEvidence::Ambiguous : KeyEvidence::Explicit);
}

} // namespace duelo
