#pragma once

#include "core/model/question/response.h"

namespace duelo {

/** Every match has two players, in seats 0 and 1. */
inline constexpr int SeatCount = 2;

/** The opponent of `seat`: 1 for 0, and 0 for 1. */
constexpr int getOtherSeat(int seat)
{
    return 1 - seat;
}

/** The type of an Action. Each mode declares its own as constants; the names are stored and must not change. */
class ActionType {
public:
    /** `name` is the stored identifier. */
    explicit constexpr ActionType(const char *name) : m_name(name) {}

    /** The stored identifier. */
    QString getName() const { return QString::fromLatin1(m_name); }

private:
    const char *m_name;
};

/** The action types that Match handles itself. */
namespace actions {
inline constexpr ActionType Answer{"answer"};         ///< Its option is a ResponseCode for the question as shown.
inline constexpr ActionType AskToStop{"ask-to-stop"}; ///< Legal for either seat.
inline constexpr ActionType AgreeToStop{"agree"};     ///< Accepts the pending stop request.
inline constexpr ActionType RefuseToStop{"refuse"};   ///< Rejects the pending stop request.
inline constexpr ActionType Dare{"dare"};             ///< In a simultaneous mode: a hidden bet, before the Answer.
inline constexpr ActionType TimeUp{"time-up"};        ///< The time limit expired. Its seat is 0.
} // namespace actions

/** One move by one player. A match is its setup and a list of these. */
class Action {
public:
    /** `option` selects the response, jutsu or target, for the types that need one. */
    Action(ActionType type, int seat, ResponseCode option = 0) : Action(type.getName(), seat, std::move(option)) {}

    /** Restores a stored action from the name of its `type`. Match::isLegal() validates it. */
    Action(QString type, int seat, ResponseCode option)
        : m_type(std::move(type)), m_seat(seat), m_option(std::move(option))
    {
    }

    /** The name of its ActionType. */
    const QString &getType() const { return m_type; }

    /** Whether its ActionType is `type`. */
    bool hasType(ActionType type) const { return m_type == type.getName(); }

    /** The acting seat. */
    int getSeat() const { return m_seat; }

    /** The index of the chosen topic, jutsu or target; 0 where there is no choice. */
    int getOption() const { return m_option.toInt(); }

    /** The option in its stored form. For actions::Answer, the question's kind deserialises it. */
    const ResponseCode &getCode() const { return m_option; }

    /** Equal in type, seat and option. */
    bool operator==(const Action &other) const = default;

private:
    QString m_type;
    int m_seat;
    ResponseCode m_option;
};

} // namespace duelo
