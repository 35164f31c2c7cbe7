#pragma once

#include "core/model/player/birth_date.h"
#include "core/model/player/email.h"
#include "core/model/player/names.h"
#include "core/model/player/phone.h"

#include <QUuid>

#include <optional>

namespace duelo {

/**
 * A player (the assignment's Jogador).
 *
 * Only the nickname is mandatory: a guest has no other field, and an imported class list may omit some.
 * Coins are the reward within one match. They start at 0 and are never user input or persisted.
 */
class Player {
    Q_DECLARE_TR_FUNCTIONS(Player)

public:
    /** Constructs a player with only a nickname. */
    Player(const QUuid &id, Nickname nickname) : m_id(id), m_nickname(std::move(nickname)) {}

    /** Constructs a player with every registration field. */
    Player(const QUuid &id, PersonName name, Nickname nickname, Email email, Phone phone, BirthDate birthDate);

    /** Returns the identifier, which is stable across edits and machines. */
    QUuid getId() const { return m_id; }

    /** Returns a copy whose identifier is `id`. */
    Player copyWithId(const QUuid &id) const;

    /** Returns the nickname, the only personal field shown during play. */
    const Nickname &getNickname() const { return m_nickname; }

    /** Sets the nickname. */
    void setNickname(const Nickname &nickname) { m_nickname = nickname; }

    /** Returns the full name, which is shown in reports but never during play. */
    const std::optional<PersonName> &getName() const { return m_name; }

    /** Sets the full name. */
    void setName(const PersonName &name) { m_name = name; }

    /** Returns the e-mail address, which reports and exports must not include. */
    const std::optional<Email> &getEmail() const { return m_email; }

    /** Sets the e-mail address. */
    void setEmail(const Email &email) { m_email = email; }

    /** Returns the phone number, which reports and exports must not include. */
    const std::optional<Phone> &getPhone() const { return m_phone; }

    /** Sets the phone number. */
    void setPhone(const Phone &phone) { m_phone = phone; }

    /** Returns the birth date, which reports and exports must not include. */
    const std::optional<BirthDate> &getBirthDate() const { return m_birthDate; }

    /** Sets the birth date. */
    void setBirthDate(const BirthDate &birthDate) { m_birthDate = birthDate; }

    /** Whether every registration field is set. */
    bool isComplete() const { return m_name && m_email && m_phone && m_birthDate; }

    /** Whether the names are equal, ignoring case, and the birth dates are equal or either is unset. */
    bool isSamePersonAs(const Player &other) const;

    /** Returns the coin balance, which is never negative. */
    int getCoins() const { return m_coins; }

    /** Adds `coins` to the balance, saturating at INT_MAX. @throws InvalidValue if `coins` is negative. */
    void addCoins(int coins);

    /** Subtracts `coins` from the balance. @throws InvalidValue if `coins` is negative or exceeds the balance. */
    void spendCoins(int coins);

private:
    QUuid m_id;
    Nickname m_nickname;
    std::optional<PersonName> m_name;
    std::optional<Email> m_email;
    std::optional<Phone> m_phone;
    std::optional<BirthDate> m_birthDate;
    int m_coins = 0;
};

} // namespace duelo
