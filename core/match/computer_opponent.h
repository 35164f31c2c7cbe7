#pragma once

#include "core/match/match.h"

namespace duelo {

/** Plays a seat through the same actions as a person, with a fixed probability of answering right. */
class ComputerOpponent {
public:
    /** The three levels: the percentage of questions answered right. */
    static constexpr std::array<int, 3> Accuracies = {50, 70, 90};

    /** `accuracy` is a percentage. `seed` initialises its own generator, so the match's Random is not consumed. */
    ComputerOpponent(int seat, int accuracy, quint32 seed) : m_seat(seat), m_accuracy(accuracy), m_random(seed) {}

    /**
     * The next action of a computer seat in `match`; nullopt if there is no such seat or it has no action.
     * The seed depends only on the question's position, so resuming or converting first cannot change the answer.
     */
    static std::optional<Action> findNextAction(const Match &match);

    /** Its next legal action, or nullopt while it waits for the other seat. It never requests a stop. */
    std::optional<Action> chooseAction(const Match &match);

private:
    Action createAnswerAction(const Question &question);
    Action chooseDareOrAnswer(const Match &match);

    int m_seat;
    int m_accuracy;
    Random m_random;
    std::optional<Action> m_daredAnswer;
};

} // namespace duelo
