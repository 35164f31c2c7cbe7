#include "core/live/live_view.h"

namespace duelo {

LiveView::LiveView(const LiveLesson &lesson)
    : m_phase(lesson.getPhase()), m_questionNumber(lesson.getAskedCount()),
      m_questionCount(static_cast<int>(lesson.getSetup().getQuestions().size())), m_audience(lesson.getAudience()),
      m_sides(lesson.getSides())
{
    const std::optional<LiveRound> &round = lesson.getRound();
    if (!round)
        return;
    m_double = round->getWeight() > 1;
    m_voteNumber = static_cast<int>(round->getBallots().size());
    m_question.emplace(round->getQuestion());
    m_latestBallot = round->getBallots().last();
    if (m_phase == LiveLesson::Phase::Voting) {
        m_timeLimit = lesson.getSetup().getTimeLimit();
        return;
    }
    for (const Ballot &ballot : round->getBallots())
        m_voteCounts.append(ballot.countByAlternative(round->getQuestion()));
    if (m_phase == LiveLesson::Phase::Revealed)
        m_revealedRound = round;
    else
        m_discussionSuggested = round->isDiscussionSuggested();
}

} // namespace duelo
