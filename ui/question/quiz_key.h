#pragma once

#include <QKeyEvent>

namespace duelo {

/** Maps a key press on a quiz screen to a command. The key bindings are defined here. */
class QuizKey {
public:
    /** The command of a key. */
    enum class Command {
        None,     ///< An unbound key.
        Pick,     ///< Selects the answer or choice at getIndex(): A to J, or 1 to 0.
        Side,     ///< The side button of the seat getIndex(): Z or X.
        Stop,     ///< S.
        Pause,    ///< P.
        Continue, ///< Space.
        Enlarge,  ///< Plus, or the equals sign that shares its key.
        Log,      ///< L.
        Help,     ///< F1.
        Dare,     ///< getSeat() dares.
        Clear,    ///< getSeat() clears its dare and its selection.
        Submit,   ///< getSeat() submits its selection.
    };

    /** Maps `event`. With Ctrl, Alt or Meta the command is None. */
    explicit QuizKey(const QKeyEvent &event);

    /** Maps `event` with the per-seat bindings of a simultaneous question. The number pad belongs to seat 1. */
    static QuizKey fromSimultaneousEvent(const QKeyEvent &event);

    /** The key for `command` of `seat` in a simultaneous question. `index` is the alternative, for Pick. */
    static QString getKeyLabel(int seat, Command command, int index = 0);

    /** The command of the key. */
    Command getCommand() const { return m_command; }

    /** An alternative index or a seat: see Command. */
    int getIndex() const { return m_index; }

    /** The seat that the key belongs to, in a simultaneous question. */
    int getSeat() const { return m_seat; }

private:
    QuizKey(Command command, int seat, int index) : m_command(command), m_seat(seat), m_index(index) {}
    Command m_command = Command::None;
    int m_seat = 0;
    int m_index = 0;
};

} // namespace duelo
