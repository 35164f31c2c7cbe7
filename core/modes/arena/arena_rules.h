#pragma once

#include "core/match/mode.h"
#include "core/modes/arena/arena_detail.h"

namespace duelo {

/** Arena rules: a correct answer attacks and a wrong one skips the turn. A duel ends when a life reaches 0. */
class ArenaRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(ArenaRules)

public:
    static constexpr ActionType NextDuel{"next-duel"}; ///< Restores both lives and repeats the speed rolls.

    /** Creates each seat's Fighter from its character's profession. */
    explicit ArenaRules(const MatchSetup &setup);

    /** Creates this mode's entry for getAllModes(). */
    static Mode createMode();

    /** Speed rolls select the starting seat, also in a rematch. */
    Events startMatch(Random &random) override;

    /** False between duels, so that the knockout is displayed before the lives are restored. */
    bool isAnswerDue() const override { return !m_duel.getWinner(); }

    /** Attacks if `correct`; otherwise skips the turn. */
    Events applyAnswer(bool correct, Random &random) override;

    /** Returns NextDuel between duels; otherwise an empty list. */
    Offers getOffers() const override { return isAnswerDue() ? Offers() : Offers{getWording().createNextDuelOffer()}; }

    /** Starts the next duel. */
    Events applyAction(const Action &action, Random &random) override;

    /** Returns NextDuel if `seat` must choose it; otherwise nullopt. */
    std::optional<Action> recommendAction(int seat) const override;

    /** Returns the text that names the duel's winner. */
    QString getPromptText() const override { return getWording().getPromptText(); }

    /** True unless `seat` leads in duels won or, if those are tied, in life ratio. */
    bool isStopRecommended(int seat) const override;

    /** Returns both fighters, with their life in the current duel. */
    Combatants getCombatants() const override;

    /** Returns the duel number as text. */
    QString getProgressText() const override { return getWording().getProgressText(); }

    /** Returns the damage range of the next attack as text. */
    QString getStakeText() const override { return getWording().getStakeText(); }

    /** Returns an ArenaDetail. */
    std::shared_ptr<const ModeDetail> createDetail() const override;

private:
    /** The mode's translated text, defined in arena_wording.cpp. It has read-only access to the rules. */
    class Wording {
    public:
        enum Caption { WonSpeedRoll, SkippedTurn, Parried, Attacked, WonDuel, WonMatch };

        explicit Wording(const ArenaRules &rules) : m_rules(rules) {}
        static void describeMode(Mode &mode);
        Event addCaption(Caption caption, const Event &event) const;
        QString getProgressText() const;
        QString getStakeText() const;
        QString getPromptText() const;
        Offer createNextDuelOffer() const;
        QStringList formatLog() const;

    private:
        const ArenaRules &m_rules;
    };

    Wording getWording() const { return Wording(*this); }

    static Fighter createFighter(const Contestant &contestant);
    Events startDuel(Random &random);
    Events finishDuel(int winner);

    Duel m_initialDuel;
    Duel m_duel;
    QList<bool> m_answers; // Whether each answer of the current duel was correct.
    int m_duelNumber = 1;
    std::array<int, SeatCount> m_duelsWon{};
};

} // namespace duelo
