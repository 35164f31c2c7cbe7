#pragma once

#include "core/model/player/roster.h"

#include <QUuid>

namespace duelo {

/** The occupant of a seat. It holds only the id and the nickname of a player's personal data. */
class Contestant {
public:
    /** Only registered players appear in the ranking and in reports. */
    enum class Kind { Registered, Guest, Computer };

    /** `accuracy` is a computer's percentage of right answers; 0 for a person. */
    Contestant(Kind kind, const QUuid &playerId, QString nickname, QString characterId = {}, int accuracy = 0)
        : m_kind(kind), m_playerId(playerId), m_nickname(std::move(nickname)), m_characterId(std::move(characterId)),
          m_accuracy(accuracy)
    {
    }

    /** Registered, guest or computer. */
    Kind getKind() const { return m_kind; }

    /** Whether the program plays this seat. */
    bool isComputer() const { return m_kind == Kind::Computer; }

    /** Null for a guest or the computer. */
    QUuid getPlayerId() const { return m_playerId; }

    /** The display name. */
    const QString &getNickname() const { return m_nickname; }

    /** A copy with `nickname`. */
    Contestant copyWithNickname(const QString &nickname) const
    {
        return {m_kind, m_playerId, nickname, m_characterId, m_accuracy};
    }

    /** An id from the Roster; empty until one is picked. */
    const QString &getCharacterId() const { return m_characterId; }

    /** The selected character. @throws InvalidValue if there is none. */
    Character getCharacter() const { return Roster::getById(m_characterId); }

    /** Selects the character with `id`. */
    void setCharacterId(const QString &id) { m_characterId = id; }

    /** The percentage of questions that a computer gets right. */
    int getAccuracy() const { return m_accuracy; }

    /** Compares all members. */
    bool operator==(const Contestant &other) const = default;

private:
    Kind m_kind;
    QUuid m_playerId;
    QString m_nickname;
    QString m_characterId;
    int m_accuracy;
};

} // namespace duelo
