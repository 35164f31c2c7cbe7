#pragma once

#include "core/modes/arena/duel.h"
#include "core/network/arena/arena_character.h"

#include <QDateTime>
#include <QJsonObject>

#include <functional>

namespace duelo {

/** The id and the timestamp of one step of an ArenaBattle. */
class RoundStamp {
public:
    /** The time is in milliseconds since 1970. */
    RoundStamp(const QUuid &id, qint64 time) : m_id(id), m_time(time) {}

    /** Never changes. */
    QUuid getId() const { return m_id; }

    /** In milliseconds since 1970. */
    qint64 getTime() const { return m_time; }

    /** The time in ISO 8601, in UTC. */
    QString formatTimestamp() const
    {
        return QDateTime::fromMSecsSinceEpoch(m_time).toUTC().toString(Qt::ISODateWithMs);
    }

private:
    QUuid m_id;
    qint64 m_time;
};

/** A battle of the arena service: a Duel between two characters, with an id and a stamp for each step. */
class ArenaBattle {
    Q_DECLARE_TR_FUNCTIONS(ArenaBattle)

public:
    /** Finds a character by id, with full life. */
    using Lookup = std::function<ArenaCharacter(const QUuid &)>;

    /** Takes two living characters, with the life that they have now. */
    ArenaBattle(const QUuid &id, const ArenaCharacter &first, const ArenaCharacter &second);

    /** Replays the output of toJson(). @throws Failure if `json` is not a valid battle. */
    static ArenaBattle fromJson(const QUuid &id, const QJsonObject &json, const Lookup &lookup);

    /** The stored form: the characters with their initial life, the rolls and the stamps. */
    QJsonObject toJson() const;

    /** Rolls for the first turn. @throws ApiError if the battle has already started. */
    void start(Random &random);

    /** Rolls one blow. @throws ApiError unless the battle is active, and it is `attacker`'s turn against `defender`. */
    void strike(const QUuid &attacker, const QUuid &defender, Random &random);

    /** Never changes. */
    QUuid getId() const { return m_id; }

    /** Side 0 or 1, with the life that it has in this battle. */
    ArenaCharacter getCharacter(int side) const
    {
        return m_characters.at(side).withLife(m_duel.getFighter(side).getLife());
    }

    /** The current state of the duel. */
    const Duel &getDuel() const { return m_duel; }

    /** One for the start, one for each blow and, once there is a winner, one for the end. */
    const QList<RoundStamp> &getStamps() const { return m_stamps; }

    /** "closed" before the start, then "active", then "finished". */
    QString getStatusName() const;

private:
    void addStamp();

    QUuid m_id;
    std::array<ArenaCharacter, 2> m_characters;
    Duel m_duel;
    QList<RoundStamp> m_stamps;
};

} // namespace duelo
