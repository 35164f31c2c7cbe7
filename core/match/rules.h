#pragma once

#include "core/match/attempt.h"
#include "core/match/event.h"
#include "core/match/match_setup.h"
#include "core/match/match_view.h"

namespace duelo {

/**
 * The mode-specific state of one match, and the effects of answers and actions on it.
 *
 * Match draws the questions, validates each action and tracks stop requests, then calls these methods. All randomness
 * must come from the `random` parameter, or a stored match would not replay.
 */
class Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)

public:
    /** Rules are owned through this base class. */
    virtual ~Rules() = default;

    /** The seat whose answer or choice comes next. */
    int getTurn() const { return m_turn; }

    /** The outcome; nullopt until the match is over. */
    const std::optional<Outcome> &getOutcome() const { return m_outcome; }

    /** Chooses the starting seat. By default: the setup's starter, else a coin toss. */
    virtual Events startMatch(Random &random);

    /** Whether the current seat must answer a question next. If not, getOffers() must hold an enabled Choice. */
    virtual bool isAnswerDue() const = 0;

    /** Applies the current seat's answer. A mode overrides either this or applySimultaneousAnswers(). */
    virtual Events applyAnswer(bool right, Random &random);

    /** Applies both seats' `attempts` at one question, indexed by seat, in a simultaneous mode. */
    virtual Events applySimultaneousAnswers(const QList<Attempt> &attempts, Random &random);

    /** The topic that the next question should have; by default empty, for any. */
    virtual QString getNextTopic() const { return {}; }

    /** Whether the due question is the last scheduled one of the match or round. */
    virtual bool isLastQuestion() const { return false; }

    /** The mode's Choice and Side offers, including disabled ones. Empty by default. */
    virtual Offers getOffers() const { return {}; }

    /** Applies one of the enabled getOffers(). */
    virtual Events applyAction(const Action &action, Random &random);

    /** The warning shown to `requester` before a stop request. By default a refusal is a forfeit. */
    virtual QString getRefusalWarning(int requester) const;

    /** Ends the match after a stop request. By default: an unranked draw if `agreed`, else `requester` forfeits. */
    virtual Events resolveStopRequest(int requester, bool agreed);

    /** The recommended non-answer action for a seat, if any. Must be one of the Choices when one is due. */
    virtual std::optional<Action> recommendAction(int /*seat*/) const { return std::nullopt; }

    /** Whether `seat` should agree to stop now. By default: unless its life ratio is the higher one. */
    virtual bool isStopRecommended(int seat) const;

    /** The two players by seat, followed by any other combatants. */
    virtual Combatants getCombatants() const = 0;

    /** A short translated progress text. */
    virtual QString getProgressText() const = 0;

    /** A short translated text on the current stake. */
    virtual QString getStakeText() const = 0;

    /** The sentence that asks for a Choice, while one is due. */
    virtual QString getPromptText() const { return {}; }

    /** A snapshot for the mode's own Stage; null if it has none. */
    virtual std::shared_ptr<const ModeDetail> createDetail() const { return nullptr; }

protected:
    /** Copies the contestants and the starter from `setup`. */
    explicit Rules(const MatchSetup &setup) : m_contestants(setup.getContestants()), m_starter(setup.getStarter()) {}

    /** The help text for the default resolveStopRequest(). */
    static QString getStopHelpText();

    /** The nickname in a seat. */
    const QString &getNickname(int seat) const { return m_contestants.at(seat).getNickname(); }

    /** A Combatant with the nickname and character of `seat`, `life` and `maxLife`. */
    Combatant createCombatant(int seat, int life, int maxLife) const;

    /** Gives the turn to `seat`. @return the Turn event. */
    Event passTurnTo(int seat);

    /** Stores `outcome` with its translated reason. @return the Finished event. */
    Event finishMatch(const Outcome &outcome);

private:
    Contestants m_contestants;
    std::optional<int> m_starter;
    int m_turn = 0;
    std::optional<Outcome> m_outcome;
};

} // namespace duelo
