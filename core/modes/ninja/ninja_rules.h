#pragma once

#include "core/match/mode.h"
#include "core/modes/ninja/ninja_detail.h"

namespace duelo {

/**
 * Ninja rules: each player selects a jutsu and attacks three times. An attack always costs chakra, and hits only on a
 * correct answer.
 */
class NinjaRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(NinjaRules)

public:
    static constexpr ActionType PickJutsu{
        "pick-jutsu"}; ///< Its option is a jutsu index: 0 (strongest) to 2 (cheapest).

    static constexpr int Length = SeatCount * Battle::AttacksPerNinja; ///< Number of questions in a match.

    /** Neither player has a jutsu yet. */
    explicit NinjaRules(const MatchSetup &setup);

    /** Creates this mode's entry for getAllModes(). */
    static Mode createMode();

    /** Selects the first ninja, and announces that it wins a tie. */
    Events startMatch(Random &random) override;

    /** True once both seats have selected a jutsu. */
    bool isAnswerDue() const override;

    /** Pays the jutsu's cost, deals its damage if `correct`, and ends the match after the last attack. */
    Events applyAnswer(bool correct, Random &random) override;

    /** True for the second ninja's last attack. */
    bool isLastQuestion() const override { return getAttackCount() + 1 == Length; }

    /** Returns the three jutsus while a selection is pending; otherwise an empty list. */
    Offers getOffers() const override;

    /** Records the selected jutsu. */
    Events applyAction(const Action &action, Random &random) override;

    /** Returns the default warning, unless a player is named Itachi. */
    QString getRefusalWarning(int requesterSeat) const override
    {
        return getWording().getRefusalWarning(requesterSeat);
    }

    /** Applies the default rule, except that a player named Itachi wins regardless of `agreed`. */
    Events resolveStopRequest(int requesterSeat, bool agreed) override;

    /** Returns the jutsu for the accuracy of `seat` if it must select one: higher accuracy selects a stronger jutsu. */
    std::optional<Action> recommendAction(int seat) const override;

    /** Returns both players, with chakra as life. */
    Combatants getCombatants() const override;

    /** Returns the selection phase or the question number as text. */
    QString getProgressText() const override { return getWording().getProgressText(); }

    /** Returns the damage of the next attack as text. */
    QString getStakeText() const override { return getWording().getStakeText(); }

    /** Returns the text that asks for a jutsu. */
    QString getPromptText() const override { return getWording().getPromptText(); }

    /** Returns a NinjaDetail. */
    std::shared_ptr<const ModeDetail> createDetail() const override;

private:
    /** The mode's translated text, defined in ninja_wording.cpp. It has read-only access to the rules. */
    class Wording {
    public:
        enum Caption { GoesFirst, PickedJutsu, Attacked, Dodged, PaidCost };

        explicit Wording(const NinjaRules &rules) : m_rules(rules) {}
        static void describeMode(Mode &mode);
        Event addCaption(Caption caption, const Event &event) const;
        QString getProgressText() const;
        QString getStakeText() const;
        QString getPromptText() const;
        QString getRefusalWarning(int requesterSeat) const;
        static QString formatLife(int life);
        static QString getJutsuName(int jutsuIndex);
        Offer createJutsuOffer(int jutsuIndex) const;

    private:
        const NinjaRules &m_rules;
    };

    Wording getWording() const { return Wording(*this); }

    struct SeatState {
        std::optional<Ninja> ninja;
        int jutsuIndex = 0;
        QList<bool> hits;
        int accuracy = 0;
    };

    static constexpr int JutsuCount = 3;
    static Jutsu getJutsu(int jutsuIndex);
    int getAttackCount() const;
    std::optional<Outcome> findItachiOutcome() const;
    Outcome computeOutcome() const;

    std::array<SeatState, SeatCount> m_seats;
    int m_firstSeat = 0;
};

} // namespace duelo
