#pragma once

#include "core/model/question/response.h"

#include <QUuid>

namespace duelo {

/** One input to a LiveLesson: a student's join or vote, or a teacher's command. */
class LiveAction {
public:
    /** The type of action. */
    enum class Type {
        Join,         ///< A student takes a new seat, or the released one with the same name.
        AddTeam,      ///< A team that raises cards takes a seat.
        Vote,         ///< A seat sets or changes its response. An empty response withdraws it.
        Release,      ///< Disconnects a seat from its device, so that another can claim it.
        Rename,       ///< A seat is given another name.
        Remove,       ///< A seat leaves the lesson.
        DisallowJoin, ///< Rejects new participants.
        AllowJoin,    ///< Accepts new participants again.
        Next,         ///< Advances the phase: ask, close the vote, reveal, ask the next question.
        VoteAgain,    ///< After a closed first vote, the room discusses and votes once more.
        Void,         ///< Discards the current question and asks the next.
        End,          ///< The lesson ends now.
        Assign,       ///< A seat, with its device and its votes, is given another name and player.
        MoveVotes,    ///< The votes of a seat so far are attributed to another player, or to none.
        DiscardVotes, ///< The votes of a seat so far are deleted.
        Disown,       ///< A student gives a name back. The votes of that device are attributed to no player.
        AddMember,    ///< A player joins a team, and leaves any other.
        RemoveMember, ///< A player leaves a team.
    };

    static constexpr int NoSeat = -1; ///< The seat of an action that targets none.

    /** An action with no payload other than an optional `seat`. */
    explicit LiveAction(Type type, int seat = NoSeat) : m_type(type), m_seat(seat) {}

    /** Restores a stored action. */
    LiveAction(Type type, int seat, ResponseCode code, QString name, const QUuid &playerId)
        : m_type(type), m_seat(seat), m_code(std::move(code)), m_name(std::move(name)), m_playerId(playerId)
    {
    }

    /** `playerId` is null for a student who typed a nickname. */
    static LiveAction createJoin(const QString &name, const QUuid &playerId = {})
    {
        return {Type::Join, NoSeat, {}, name, playerId};
    }

    /** A seat's response to the open question, serialised by its kind. The empty code withdraws the vote. */
    static LiveAction createVote(int seat, const ResponseCode &code) { return {Type::Vote, seat, code, {}, {}}; }

    /** Renames `seat` to `name`. */
    static LiveAction createRename(int seat, const QString &name) { return {Type::Rename, seat, {}, name, {}}; }

    /** Gives `seat` the nickname `name` and the student `playerId`, which is null for one outside the class. */
    static LiveAction createAssign(int seat, const QString &name, const QUuid &playerId)
    {
        return {Type::Assign, seat, {}, name, playerId};
    }

    /** A MoveVotes, AddMember or RemoveMember. */
    static LiveAction createForPlayer(Type type, int seat, const QUuid &playerId)
    {
        return {type, seat, {}, {}, playerId};
    }

    /** The type of action. */
    Type getType() const { return m_type; }

    /** An index into Audience::getSeats(), or NoSeat. */
    int getSeat() const { return m_seat; }

    /** The serialised response of a Vote. */
    const ResponseCode &getCode() const { return m_code; }

    /** The name of a Join, a Rename or an Assign. */
    const QString &getName() const { return m_name; }

    /** The player that the action names; may be null. */
    QUuid getPlayerId() const { return m_playerId; }

    /** Compares all members. */
    bool operator==(const LiveAction &other) const = default;

private:
    Type m_type;
    int m_seat;
    ResponseCode m_code;
    QString m_name;
    QUuid m_playerId;
};

} // namespace duelo
