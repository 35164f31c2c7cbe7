#pragma once

#include "core/live/participant.h"

#include <QList>

namespace duelo {

/** The seats of a live lesson, balanced between two sides. An invalid operation throws InvalidValue. */
class Audience {
    Q_DECLARE_TR_FUNCTIONS(Audience)

public:
    static constexpr int MaxSeats = 500;               ///< Maximum number present at once.
    static constexpr int MaxTeams = 8;                 ///< Maximum number of teams present at once.
    static constexpr int MaxTotalSeats = 4 * MaxSeats; ///< At this size of getSeats(), names cannot be given back.

    /** Every participant, including removed ones, in join order. A seat is an index into this list. */
    const QList<Participant> &getSeats() const { return m_seats; }

    /** Whether `seat` exists and has not been removed. */
    bool isPresent(int seat) const { return seat >= 0 && seat < m_seats.size() && m_seats[seat].isPresent(); }

    /** The number of present participants. */
    int countPresent() const { return countPresentOnSide(0) + countPresentOnSide(1); }

    /** The number of present participants on `side`. */
    int countPresentOnSide(int side) const;

    /** The seats of the teams that are present. */
    QList<int> getTeamSeats() const;

    /** The present seat of `playerId`, else the one named `name`; -1 if there is none. */
    int findSeat(const Nickname &name, const QUuid &playerId) const;

    /** Whether new participants may join. A released seat can be reclaimed regardless. */
    bool isJoinAllowed() const { return m_joinAllowed; }

    /** Sets isJoinAllowed(). */
    void setJoinAllowed(bool allowed) { m_joinAllowed = allowed; }

    /** Adds a student to the smaller side, or reclaims a released seat. Rejects a `name` that another device holds. */
    void addStudent(const Nickname &name, const QUuid &playerId);

    /** Adds a team with the next number to the smaller side. */
    void addTeam();

    /** Disconnects `seat` from its device. Its votes remain for the next device that joins with its name. */
    void releaseSeat(int seat);

    /** Renames `seat`; `name` must be unique among present seats. */
    void renameSeat(int seat, const Nickname &name);

    /**
     * Gives a student's `seat` the name `name` and the player `playerId`. A released seat of that player is removed;
     * any other present seat with the name or the player is an error.
     */
    void assignSeat(int seat, const Nickname &name, const QUuid &playerId);

    /** Attributes the votes of a student's `seat`, present or not, to `playerId`. */
    void setPlayerId(int seat, const QUuid &playerId);

    /** Appends an absent copy of a student's `seat` that belongs to `playerId`, to hold moved votes. @return it. */
    int addAbsentCopy(int seat, const QUuid &playerId);

    /** Adds `playerId` to the team at `seat` or removes it; a player is in one team at most. Ignores a null id. */
    void setMember(int seat, const QUuid &playerId, bool isMember);

    /** @throws InvalidValue unless `seat` exists, present or not, and is not a team. */
    void requireStudent(int seat) const;

    /** Marks `seat` as absent. Its name becomes available for a new seat. */
    void removeSeat(int seat);

    /** @throws InvalidValue unless isPresent() is true for `seat`. */
    void requirePresent(int seat) const;

private:
    int chooseSide() const;

    QList<Participant> m_seats;
    int m_lastTeamNumber = 0;
    bool m_joinAllowed = true;
};

} // namespace duelo
