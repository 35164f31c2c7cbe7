#include "core/network/arena/arena_character.h"

#include "core/network/arena/api_error.h"

namespace duelo {

ArenaCharacter::ArenaCharacter(const QUuid &id, const QString &name, Profession profession)
    : Fighter(name, profession), m_id(id)
{
    const auto isAllowed = [](QChar c) { return c == '_' || (c.unicode() < 128 && c.isLetter()); };
    if (name.isEmpty() || name.size() > MaxNameLength || !std::all_of(name.begin(), name.end(), isAllowed)) {
        throw ApiError(ApiError::Cause::Invalid,
                       tr("A name has 1 to %1 letters without accents, or underscores.").arg(MaxNameLength));
    }
}

const QStringList &ArenaCharacter::getProfessionNames()
{
    static const QStringList names = {"warrior", "thief", "mage"};
    return names;
}

Profession ArenaCharacter::parseProfession(const QString &name)
{
    const qsizetype index = getProfessionNames().indexOf(name.toLower());
    if (index < 0)
        throw ApiError(ApiError::Cause::Invalid, tr("The profession must be warrior, thief or mage."));
    return static_cast<Profession>(index);
}

ArenaCharacter ArenaCharacter::withLife(int remaining) const
{
    ArenaCharacter copy = *this;
    copy.takeDamage(getLife() - remaining);
    return copy;
}

} // namespace duelo
