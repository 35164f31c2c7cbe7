#pragma once

#include "core/live/live_action.h"
#include "core/live/live_round.h"
#include "core/live/live_setup.h"
#include "core/match/combatant.h"

#include <QHash>

namespace duelo {

/**
 * The rules of "Aula": two sides vote on each question, and each deals damage by its percentage of right answers.
 *
 * Like a Match, its state is determined by its setup and its actions. It does not depend on screens, sockets or clocks;
 * those receive a LiveView. A stored lesson is replayed, so raise Version when the same actions would give another
 * state.
 */
class LiveLesson {
    Q_DECLARE_TR_FUNCTIONS(LiveLesson)

public:
    static constexpr int Version = 1; ///< The version of these rules.

    /** The state of the lesson. */
    enum class Phase {
        Gathering, ///< Waiting for the first question.
        Voting,    ///< The first or second vote is open.
        Closed,    ///< The vote counts are shown; the key is hidden.
        Revealed,  ///< The key is shown.
        Ended,     ///< The LiveSummary is shown.
    };

    /** Starts in Phase::Gathering, with no participants. */
    explicit LiveLesson(LiveSetup setup) : m_setup(std::move(setup)) {}

    /**
     * Applies and records `action`. After the end, only corrections of votes and of team members are allowed.
     * @throws InvalidValue, with the state unchanged, if it is not allowed now.
     */
    void playAction(const LiveAction &action);

    /** The immutable initial parameters. */
    const LiveSetup &getSetup() const { return m_setup; }

    /** Every action so far, in order. */
    const QList<LiveAction> &getActions() const { return m_actions; }

    /** The current phase. */
    Phase getPhase() const { return m_phase; }

    /** The participants. */
    const Audience &getAudience() const { return m_audience; }

    /** The number of questions shown, including voided ones. */
    int getAskedCount() const { return m_askedCount; }

    /** The setup's question at `index`, with letter prefixes removed and alternatives shuffled by the seed. */
    Question getShownQuestion(int index) const;

    /** The current round; nullopt in Phase::Gathering and Phase::Ended. */
    const std::optional<LiveRound> &getRound() const { return m_round; }

    /** The rounds that were revealed and then left. They can no longer be voided, so they count in the results. */
    const QList<LiveRound> &getCompletedRounds() const { return m_completedRounds; }

    /** For each of getCompletedRounds(), the index of its question in the setup. */
    const QList<int> &getCompletedIndexes() const { return m_completedIndexes; }

    /** The number of questions, including the current one, on which `seat` has a vote. */
    int countVotes(int seat) const;

    /** The two sides. Initial life equals the maximum total damage, so neither reaches 0 before the last question. */
    Combatants getSides() const;

private:
    static void requireAllowed(bool allowed);
    void applyVote(int seat, const ResponseCode &code);
    void joinSeat(const Nickname &name, const QUuid &playerId);
    QList<LiveRound *> findVotedRounds(int seat, int firstIndex);
    void moveVotes(int seat, const QUuid &playerId, int firstIndex);
    void disownSeat(int seat);
    void advancePhase();
    void completeRound();
    void openNextQuestion();

    LiveSetup m_setup;
    QList<LiveAction> m_actions;
    Phase m_phase = Phase::Gathering;
    Audience m_audience;
    int m_askedCount = 0;
    std::optional<LiveRound> m_round;
    QList<LiveRound> m_completedRounds;
    QList<int> m_completedIndexes;
    QHash<int, int> m_claimIndexes; // By seat: the index of the first question that its current device could answer.
    std::array<int, SeatCount> m_lifeLost{};
};

} // namespace duelo
