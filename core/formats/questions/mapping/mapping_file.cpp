#include "core/formats/questions/mapping/mapping_file.h"

#include "core/files/file_error.h"
#include "core/model/question/question.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace duelo {
namespace {

constexpr QLatin1StringView MappingFormatName("duelo-mapping");

/** In the order of LineRole. */
QStringList getLineRoleNames()
{
    return {"unused", "statement", "alternative", "right-alternative", "key", "explanation", "topic", "markup"};
}

/** In the order of ColumnRole. */
QStringList getColumnRoleNames()
{
    return {"ignored", "statement", "alternative", "key", "right-answer", "topic", "explanation", "type", "media"};
}

FileError createMappingError(const QString &field)
{
    return {
        "bad-mapping",
        MappingFile::tr("The mapping file has an invalid \"%1\". Save it again from the import screen.").arg(field)};
}

template <typename Role>
Role parseStoredRole(const QJsonValue &value, const QStringList &names, const QString &field)
{
    const qsizetype index = names.indexOf(value.toString());
    if (index < 0)
        throw createMappingError(field);
    return static_cast<Role>(index);
}

int parseStoredLine(const QString &text, const QString &field)
{
    if (text.toInt() <= 0)
        throw createMappingError(field);
    return text.toInt();
}

QMap<int, QList<int>> parseStoredKeys(const QJsonObject &object)
{
    QMap<int, QList<int>> keys;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        QList<int> &indexes = keys[parseStoredLine(entry.key(), "keys")];
        for (const QChar letter : entry->toString("?")) {
            if (letter < u'A' || letter.unicode() >= u'A' + Question::MaxAlternatives)
                throw createMappingError("keys");
            indexes.append(letter.unicode() - u'A');
        }
    }
    return keys;
}

} // namespace

QByteArray MappingFile::serialize(const ReadOptions &options)
{
    QJsonArray columns;
    for (const ColumnRole role : options.getColumnRoles())
        columns.append(getColumnRoleNames().value(std::to_underlying(role)));
    const QStringList roleNames = getLineRoleNames();
    QVariantMap shapes;
    for (const auto &[id, role] : options.getShapeRoles().asKeyValueRange())
        shapes.insert(id, roleNames.value(std::to_underlying(role)));
    QVariantMap lines;
    for (const auto &[line, role] : options.getRoleOverrides().asKeyValueRange())
        lines.insert(QString::number(line), roleNames.value(std::to_underlying(role)));
    QVariantMap keys;
    for (const auto &[line, indexes] : options.getKeyOverrides().asKeyValueRange()) {
        QString letters;
        for (const int index : indexes)
            letters += getAlternativeLetter(index);
        keys.insert(QString::number(line), letters);
    }
    const QJsonObject root{{"format", MappingFormatName},
                           {"version", Version},
                           {"source", options.getSourceDigest()},
                           {"encoding", options.getEncoding()},
                           {"sheet", options.getSheet()},
                           {"keyBase", options.getKeyBase() ? *options.getKeyBase() : QJsonValue()},
                           {"keyIsText", options.isKeyText()},
                           {"firstIsRight", options.isFirstRight()},
                           {"columns", columns},
                           {"shapes", QJsonObject::fromVariantMap(shapes)},
                           {"lines", QJsonObject::fromVariantMap(lines)},
                           {"keys", QJsonObject::fromVariantMap(keys)}};
    return QJsonDocument(root).toJson();
}

ReadOptions MappingFile::parse(const QByteArray &bytes)
{
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    if (root["format"] != MappingFormatName || root["version"].toInt() < 1)
        throw FileError("bad-mapping", tr("This is not a mapping file. Save one from the import screen."));
    if (root["version"].toInt() > Version)
        throw FileError("bad-mapping", tr("The mapping file is from a newer version of the game. Update the game."));
    ReadOptions options;
    options.setSourceDigest(root["source"].toString());
    options.setEncoding(root["encoding"].toString());
    options.setSheet(root["sheet"].toString());
    if (const QJsonValue base = root["keyBase"]; base == 0 || base == 1)
        options.setKeyBase(base.toInt());
    else if (!base.isNull() && !base.isUndefined())
        throw createMappingError("keyBase");
    options.setKeyIsText(root["keyIsText"].toBool());
    options.setFirstIsRight(root["firstIsRight"].toBool());
    QList<ColumnRole> columns;
    for (const QJsonValue name : root["columns"].toArray())
        columns.append(parseStoredRole<ColumnRole>(name, getColumnRoleNames(), "columns"));
    options.setColumnRoles(columns);
    QMap<QString, LineRole> shapeRoles;
    const QJsonObject shapes = root["shapes"].toObject();
    for (auto entry = shapes.begin(); entry != shapes.end(); ++entry)
        shapeRoles.insert(entry.key(), parseStoredRole<LineRole>(*entry, getLineRoleNames(), "shapes"));
    options.setShapeRoles(shapeRoles);
    QMap<int, LineRole> lineRoles;
    const QJsonObject lines = root["lines"].toObject();
    for (auto entry = lines.begin(); entry != lines.end(); ++entry)
        lineRoles.insert(parseStoredLine(entry.key(), "lines"),
                         parseStoredRole<LineRole>(*entry, getLineRoleNames(), "lines"));
    options.setRoleOverrides(lineRoles);
    options.setKeyOverrides(parseStoredKeys(root["keys"].toObject()));
    if (options.hasLineOverrides() && options.getSourceDigest().isEmpty())
        throw createMappingError("source");
    return options;
}

bool MappingFile::isEmpty(const ReadOptions &options)
{
    ReadOptions defaults;
    defaults.setSourceDigest(options.getSourceDigest());
    return !options.hasLineOverrides() && serialize(options) == serialize(defaults);
}

std::optional<ColumnRole> MappingFile::parseColumnRole(const QString &name)
{
    const qsizetype index = getColumnRoleNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<ColumnRole>(index));
}

QString MappingFile::computeSourceDigest(const QList<SourceLine> &lines)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceLine &line : lines)
        hash.addData(QByteArray::number(line.getNumber()) + ' ' + line.getText().toUtf8() + '\n');
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace duelo
