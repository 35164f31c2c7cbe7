#pragma once

#include "core/model/failure.h"

namespace duelo {

/** A rejected join or vote, with a reason code that a browser can translate into its own language. */
class LiveActionError : public InvalidValue {
public:
    /** The cause of the rejection. */
    enum class Reason {
        NameInUse,      ///< Another device has the name.
        NameInClass,    ///< A typed nickname is that of a student of the class.
        UnknownStudent, ///< The id or index names no student of the class.
        JoinDisallowed, ///< The teacher has disabled joining.
        Full,           ///< Audience::MaxSeats participants are present.
        Ended,          ///< The lesson has ended.
        VoteClosed,     ///< No vote is open.
        TooManyChanges, ///< The seat exceeded Ballot::MaxChanges.
        TooManySeats,   ///< The lesson has had Audience::MaxTotalSeats seats.
    };

    /** `message` describes `reason` in the game's language. */
    LiveActionError(Reason reason, const QString &message) : InvalidValue(message), m_reason(reason) {}

    /** The cause of the rejection. */
    Reason getReason() const { return m_reason; }

private:
    Reason m_reason;
};

} // namespace duelo
