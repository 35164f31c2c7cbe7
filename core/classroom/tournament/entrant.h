#pragma once

#include <QString>
#include <QUuid>

namespace duelo {

/** A player in a tournament. */
class Entrant {
public:
    /** `seed` is the seeding rank, from 1 for the favourite. */
    Entrant(const QUuid &playerId, QString nickname, int seed)
        : m_playerId(playerId), m_nickname(std::move(nickname)), m_seed(seed)
    {
    }

    /** Null once the player has been erased. */
    QUuid getPlayerId() const { return m_playerId; }

    /** The current nickname, or an anonymous one for an erased player. */
    const QString &getNickname() const { return m_nickname; }

    /** From 1; the first seeds get the byes and meet last. */
    int getSeed() const { return m_seed; }

private:
    QUuid m_playerId;
    QString m_nickname;
    int m_seed;
};

} // namespace duelo
