#include "core/match/computer_opponent.h"

namespace duelo {
namespace {

/** Draws whether the computer dares. It models known and guessed answers, with high confidence only in the former. */
bool drawConfidence(bool right, int accuracy, Random &random)
{
    constexpr int GuessSuccessPercent = 25;
    constexpr int KnownConfidencePercent = 90;
    constexpr int GuessConfidencePercent = 10;
    // The percentage of known answers at which known plus correctly guessed answers equal `accuracy`.
    const int knownPercent = 100 * (accuracy - GuessSuccessPercent) / (100 - GuessSuccessPercent);
    const bool isKnown = right && random.generateInt(1, accuracy) <= knownPercent;
    return random.generateBool(isKnown ? KnownConfidencePercent : GuessConfidencePercent);
}

} // namespace

std::optional<Action> ComputerOpponent::findNextAction(const Match &match)
{
    const quint32 seed = match.getSetup().getSeed() + 1 + static_cast<quint32>(match.getAttempts().size());
    for (int seat = 0; seat < SeatCount; ++seat) {
        const Contestant &contestant = match.getSetup().getContestants().at(seat);
        if (!contestant.isComputer())
            continue;
        // Two computers that answer the same question need different seeds.
        const quint32 seatSeed = match.isSimultaneous() ? seed + static_cast<quint32>(seat) : seed;
        if (std::optional<Action> action =
                ComputerOpponent(seat, contestant.getAccuracy(), seatSeed).chooseAction(match))
            return action;
    }
    return std::nullopt;
}

std::optional<Action> ComputerOpponent::chooseAction(const Match &match)
{
    if (match.isOver())
        return std::nullopt;
    if (std::optional<Action> recommended = match.getRules().recommendAction(m_seat);
        recommended && match.isLegal(*recommended))
        return recommended;
    if (match.isSimultaneous() && match.isAwaitingAnswerFrom(m_seat))
        return chooseDareOrAnswer(match);
    if (match.getTurn() != m_seat)
        return std::nullopt;
    if (match.getStopRequester())
        return Action(match.getRules().isStopRecommended(m_seat) ? actions::AgreeToStop : actions::RefuseToStop,
                      m_seat);
    return createAnswerAction(match.getOpenQuestion().value());
}

Action ComputerOpponent::createAnswerAction(const Question &question)
{
    const Response answer =
        m_random.generateBool(m_accuracy) ? question.getKey() : question.drawWrongResponse(m_random);
    return {actions::Answer, m_seat, question.getKind().serialize(answer)};
}

Action ComputerOpponent::chooseDareOrAnswer(const Match &match)
{
    if (m_daredAnswer && match.hasDared(m_seat))
        return *m_daredAnswer;
    const Question &question = match.getOpenQuestion().value();
    Action answer = createAnswerAction(question);
    const bool right = question.isRight(answer.getCode());
    const bool isConfident = drawConfidence(right, m_accuracy, m_random);
    if (!isConfident || match.hasDared(m_seat))
        return answer;
    m_daredAnswer = answer;
    return {actions::Dare, m_seat};
}

} // namespace duelo
