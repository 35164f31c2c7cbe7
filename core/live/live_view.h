#pragma once

#include "core/live/live_lesson.h"
#include "core/match/question_view.h"

namespace duelo {

/**
 * A snapshot of a live lesson for the projector and the browsers.
 * It excludes vote counts while a vote is open, and the key and explanation before the reveal.
 */
class LiveView {
public:
    /** Copies the visible state of `lesson`. */
    explicit LiveView(const LiveLesson &lesson);

    /** The current phase. */
    LiveLesson::Phase getPhase() const { return m_phase; }

    /** The question's number, from 1; 0 while gathering. */
    int getQuestionNumber() const { return m_questionNumber; }

    /** The total number of questions. */
    int getQuestionCount() const { return m_questionCount; }

    /** Whether the question counts double. */
    bool isDouble() const { return m_double; }

    /** 1 or 2: which vote on this question is open, or was last. 0 without a question. */
    int getVoteNumber() const { return m_voteNumber; }

    /** The current question; nullopt in Phase::Gathering and Phase::Ended. */
    const std::optional<QuestionView> &getQuestion() const { return m_question; }

    /** The participants. */
    const Audience &getAudience() const { return m_audience; }

    /** The two sides' characters and life. */
    const Combatants &getSides() const { return m_sides; }

    /** How many have answered in this vote. */
    int getVoteCount() const { return m_latestBallot.getVoteCount(); }

    /** The response of `seat` in this vote. Only for that seat's device; the projector only tests isEmpty(). */
    Response getResponse(int seat) const { return m_latestBallot.getResponses().value(seat); }

    /** For each vote, how many chose each alternative; empty while a vote is open. */
    const QList<QList<int>> &getVoteCounts() const { return m_voteCounts; }

    /** Whether to suggest that the room discuss and vote again. */
    bool isDiscussionSuggested() const { return m_discussionSuggested; }

    /** The time limit of this vote in seconds; 0 if there is no limit or no open vote. */
    int getTimeLimit() const { return m_timeLimit; }

    /** Whether the timeout closes the vote. False while teams play, since their raised cards must still be entered. */
    bool isVoteClosedOnTimeout() const { return m_timeLimit > 0 && m_audience.getTeamSeats().isEmpty(); }

    /** The round with its key, explanation and votes; nullopt before Phase::Revealed. */
    const std::optional<LiveRound> &getRevealedRound() const { return m_revealedRound; }

private:
    LiveLesson::Phase m_phase;
    int m_questionNumber;
    int m_questionCount;
    Audience m_audience;
    Combatants m_sides;
    bool m_double = false;
    int m_voteNumber = 0;
    int m_timeLimit = 0;
    std::optional<QuestionView> m_question;
    Ballot m_latestBallot;
    QList<QList<int>> m_voteCounts;
    bool m_discussionSuggested = false;
    std::optional<LiveRound> m_revealedRound;
};

} // namespace duelo
