#pragma once

#include "core/model/player/names.h"

#include <QUuid>

namespace duelo {

/** The occupant of a seat in a live lesson: a student with a browser, or a team that raises cards. */
class Participant {
    Q_DECLARE_TR_FUNCTIONS(Participant)

public:
    /** A student. `playerId` is null for one who typed a nickname. */
    Participant(int side, const Nickname &name, const QUuid &playerId)
        : m_side(side), m_name(name.toString()), m_nicknameKey(name.getKey()), m_playerId(playerId)
    {
    }

    /** A team, numbered from 1. */
    Participant(int side, int team) : m_side(side), m_teamNumber(team) {}

    /** 0 or 1. */
    int getSide() const { return m_side; }

    /** The nickname, or a team label such as "Team 2". */
    QString getName() const { return m_name.isEmpty() ? tr("Team %1").arg(m_teamNumber) : m_name; }

    /** Whether the Nickname::getKey() of its name equals `nicknameKey`. */
    bool hasNicknameKey(const QString &nicknameKey) const { return m_nicknameKey == nicknameKey; }

    /** The id of the class's student to whom the votes are attributed; null for anyone else. */
    QUuid getPlayerId() const { return m_playerId; }

    /** Whether the teacher enters its votes. */
    bool isTeam() const { return m_teamNumber > 0; }

    /** The player ids of a team's named members. */
    const QList<QUuid> &getMemberIds() const { return m_memberIds; }

    /** False once it was removed, and for a seat that only holds moved votes. */
    bool isPresent() const { return m_present; }

    /** Whether the seat has no device and can be reclaimed. */
    bool isReleased() const { return m_released; }

    /** Incremented whenever the seat is released or removed, which invalidates earlier tokens. */
    int getDeviceGeneration() const { return m_deviceGeneration; }

private:
    friend class Audience;

    int m_side;
    QString m_name;
    QString m_nicknameKey;
    QUuid m_playerId;
    QList<QUuid> m_memberIds;
    int m_teamNumber = 0;
    int m_deviceGeneration = 0;
    bool m_present = true;
    bool m_released = false;
};

} // namespace duelo
