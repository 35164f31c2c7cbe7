#include "core/model/player/player.h"

#include "core/model/failure.h"

#include <algorithm>
#include <limits>

namespace duelo {

Player::Player(const QUuid &id, PersonName name, Nickname nickname, Email email, Phone phone, BirthDate birthDate)
    : m_id(id), m_nickname(std::move(nickname)), m_name(std::move(name)), m_email(std::move(email)),
      m_phone(std::move(phone)), m_birthDate(birthDate)
{
}

Player Player::copyWithId(const QUuid &id) const
{
    Player copy = *this;
    copy.m_id = id;
    return copy;
}

bool Player::isSamePersonAs(const Player &other) const
{
    const bool sameName =
        m_name && other.m_name && m_name->toString().compare(other.m_name->toString(), Qt::CaseInsensitive) == 0;
    return sameName && (!m_birthDate || !other.m_birthDate || m_birthDate == other.m_birthDate);
}

void Player::addCoins(int coins)
{
    if (coins < 0)
        throw InvalidValue(tr("A reward cannot be negative."));
    m_coins += std::min(coins, std::numeric_limits<int>::max() - m_coins);
}

void Player::spendCoins(int coins)
{
    if (coins < 0 || coins > m_coins)
        throw InvalidValue(tr("A player can spend only the coins in hand."));
    m_coins -= coins;
}

} // namespace duelo
