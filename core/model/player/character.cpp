#include "core/model/player/character.h"

#include <algorithm>

namespace duelo {

Character::Character(QString id, QString name, Profession profession, QString motto)
    : m_id(std::move(id)), m_name(std::move(name)), m_profession(profession), m_motto(std::move(motto))
{
}

QString Character::getProfessionName() const
{
    switch (m_profession) {
    case Profession::Warrior:
        return tr("Warrior");
    case Profession::Thief:
        return tr("Thief");
    case Profession::Mage:
        return tr("Mage");
    }
    return {};
}

int Character::takeDamage(int points)
{
    const int lost = std::clamp(points, 0, m_life);
    m_life -= lost;
    return lost;
}

int Character::restoreLife(int points)
{
    const int gained = std::clamp(points, 0, FullLife - m_life);
    m_life += gained;
    return gained;
}

} // namespace duelo
