#pragma once

#include "core/match/attempt.h"
#include "core/match/deck.h"
#include "core/match/mode.h"
#include "core/model/failure.h"
#include "core/model/random.h"

namespace duelo {

/** Thrown for an action that fails Match::isLegal(). The match is unchanged. */
class IllegalAction : public Failure {
public:
    using Failure::Failure;
};

/**
 * One match of any mode: a setup and the actions played so far.
 *
 * All else is computed from those two, so playing, resuming and reviewing go through the same code.
 */
class Match {
    Q_DECLARE_TR_FUNCTIONS(Match)

public:
    /**
     * Starts a match and replays `actions`.
     * @throws IllegalAction if one of them is illegal; InvalidValue if `setup` is for another mode.
     */
    Match(const Mode &mode, MatchSetup setup, const QList<Action> &actions = {});

    /** Applies and records `action`. @return the resulting events. @throws IllegalAction unless isLegal(). */
    Events playAction(const Action &action);

    /** Whether `action` is an enabled offer, a valid response to the open question, or an allowed dare or timeout. */
    bool isLegal(const Action &action) const;

    /** Every action to display, enabled or not; empty once the match is over. */
    Offers getOffers() const;

    /** A snapshot without hidden information, for screens. */
    MatchView createView() const { return MatchView(*this); }

    /** The immutable initial parameters. */
    const MatchSetup &getSetup() const { return m_setup; }

    /** The mode-specific state. */
    const Rules &getRules() const { return *m_rules; }

    /** The version of the rules in use. */
    int getRulesVersion() const { return m_rulesVersion; }

    /** The events before the first action, such as the coin toss. */
    const Events &getOpeningEvents() const { return m_openingEvents; }

    /** The seat that moved first. */
    int getStarter() const { return m_starter; }

    /** The seat that must answer, choose or reply to a stop request. If both must answer, the first that has not. */
    int getTurn() const;

    /** Whether both seats answer each question, in secret. */
    bool isSimultaneous() const { return m_simultaneous; }

    /** The seat with a pending stop request, if any. */
    std::optional<int> getStopRequester() const { return m_stopRequester; }

    /** Whether a question is open and no stop request is pending. */
    bool isAwaitingAnswer() const { return m_question && !m_stopRequester; }

    /** Whether `seat` may answer now: it has the turn or, in a simultaneous mode, has not locked an answer. */
    bool isAwaitingAnswerFrom(int seat) const;

    /** Whether `seat` has dared on the open question. Hidden information: not for screens. */
    bool hasDared(int seat) const { return m_dared.at(seat); }

    /** The open question, including its key. Not for screens. */
    const std::optional<Question> &getOpenQuestion() const { return m_question; }

    /** The following question, if known, for preloading. Not for screens. */
    std::optional<Question> peekNextQuestion() const { return m_deck.peekQuestion(m_rules->getNextTopic()); }

    /** The open question's statement, or the sentence that asks for a choice. */
    QString getPrompt() const;

    /** Every action so far. */
    const QList<Action> &getActions() const { return m_actions; }

    /** Every attempt so far. Simultaneous ones are appended at the reveal, seat 0 first. */
    const QList<Attempt> &getAttempts() const { return m_attempts; }

    /** A seat's right answers since its last wrong one. */
    int getStreak(int seat) const { return m_streaks.at(seat); }

    /** A seat's life at the start and after each action that answered a question or changed a player's life. */
    const QList<int> &getLifeHistory(int seat) const { return m_lifeHistory.at(seat); }

    /** The outcome; nullopt until the match is over. */
    const std::optional<Outcome> &getOutcome() const { return m_rules->getOutcome(); }

    /** Whether it has an outcome. */
    bool isOver() const { return getOutcome().has_value(); }

private:
    Events applyAction(const Action &action);
    Events applyAnswer(const Action &action);
    Events revealAnswers();
    Event recordAttempt(const Attempt &attempt);
    void updateDerivedState(bool answered);

    MatchSetup m_setup;
    int m_rulesVersion;
    bool m_simultaneous;
    Random m_random;
    Deck m_deck;
    std::unique_ptr<Rules> m_rules;
    Events m_openingEvents;
    int m_starter;
    std::optional<Question> m_question;
    std::array<Response, SeatCount> m_lockedResponses;
    std::array<bool, SeatCount> m_dared{};
    std::optional<int> m_stopRequester;
    QList<Action> m_actions;
    QList<Attempt> m_attempts;
    std::array<int, SeatCount> m_streaks{};
    std::array<QList<int>, SeatCount> m_lifeHistory;
};

} // namespace duelo
