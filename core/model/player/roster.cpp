#include "core/model/player/roster.h"

#include "core/model/failure.h"
#include "core/model/language.h"

#include <QFile>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace duelo {
namespace {

const QJsonArray &getRosterEntries()
{
    static const QJsonArray entries = [] {
        QFile file(":/roster.json");
        return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "")["characters"].toArray();
    }();
    return entries;
}

Character parseCharacter(const QJsonValue &entry)
{
    static const QHash<QString, Profession> professions = {
        {"warrior", Profession::Warrior}, {"thief", Profession::Thief}, {"mage", Profession::Mage}};
    const QString language = Language::getCurrent().getCode();
    return {entry["id"].toString(), entry["name"][language].toString(),
            professions.value(entry["profession"].toString()), entry["motto"][language].toString()};
}

} // namespace

QList<Character> Roster::getAll()
{
    QList<Character> characters;
    for (const QJsonValue entry : getRosterEntries())
        characters.append(parseCharacter(entry));
    return characters;
}

std::optional<Character> Roster::findById(const QString &id)
{
    for (const QJsonValue entry : getRosterEntries()) {
        if (entry["id"].toString() == id)
            return parseCharacter(entry);
    }
    return std::nullopt;
}

Character Roster::getById(const QString &id)
{
    if (const std::optional<Character> character = findById(id))
        return *character;
    throw InvalidValue(tr("Each player must choose one of the game's characters."));
}

} // namespace duelo
