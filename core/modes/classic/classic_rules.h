#pragma once

#include "core/match/mode.h"
#include "core/model/player/player.h"
#include "core/modes/classic/reward_policy.h"

namespace duelo {

/** Clássico rules: a correct answer earns coins and keeps the turn; a wrong one costs life and passes it. */
class ClassicRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(ClassicRules)

public:
    static constexpr int WrongAnswerCost = 5; ///< Life lost per wrong answer.
    static constexpr int ConversionCost = 50; ///< Coins spent per conversion.
    static constexpr int ConversionLife = 5;  ///< Life gained per conversion.
    static constexpr int RefusalCost = 15;    ///< Life transferred when a stop request is refused.

    static constexpr ActionType Convert{"convert"};      ///< Exchanges ConversionCost coins for ConversionLife life.
    static constexpr ActionType KeepCoins{"keep-coins"}; ///< Declines the final conversion.

    /** Initializes both characters with full life and both players with 0 coins. */
    ClassicRules(const MatchSetup &setup, std::unique_ptr<RewardPolicy> reward);

    /** Creates this mode's entry for getAllModes(). */
    static Mode createMode();

    /** True until the last question has been answered. */
    bool isAnswerDue() const override;

    /** Awards coins if `correct`; otherwise subtracts life and passes the turn. */
    Events applyAnswer(bool correct, Random &random) override;

    /** Always false in a match of unlimited length. */
    bool isLastQuestion() const override { return m_answeredCount + 1 == m_length; }

    /** Returns Convert for each seat and, after the last question, the Convert and KeepCoins choices. */
    Offers getOffers() const override;

    /** Applies Convert or KeepCoins. */
    Events applyAction(const Action &action, Random &random) override;

    /** Returns the text that states how much life a refusal would transfer. */
    QString getRefusalWarning(int requesterSeat) const override
    {
        return getWording().getRefusalWarning(requesterSeat);
    }

    /** Transfers life from `requesterSeat` unless `agreed`, then ends the match on the score. */
    Events resolveStopRequest(int requesterSeat, bool agreed) override;

    /** Returns Convert whenever it is legal, because life outranks coins in the score. */
    std::optional<Action> recommendAction(int seat) const override;

    /** True before the first answer or if `seat` leads; otherwise a refusal gains life. */
    bool isStopRecommended(int seat) const override;

    /** Returns both players, with life as a percentage and their coins. */
    Combatants getCombatants() const override;

    /** Returns the question number as text. */
    QString getProgressText() const override { return getWording().getProgressText(); }

    /** Returns the reward of the open question as text. */
    QString getStakeText() const override { return getWording().getStakeText(); }

    /** Returns the text that offers the final conversion. */
    QString getPromptText() const override { return getWording().getPromptText(); }

private:
    /** The mode's translated text, defined in classic_wording.cpp. It has read-only access to the rules. */
    class Wording {
    public:
        enum Caption { EarnedCoins, LostLife, Converted };

        explicit Wording(const ClassicRules &rules) : m_rules(rules) {}
        static void describeMode(Mode &mode);
        Event addCaption(Caption caption, const Event &event) const;
        QString getProgressText() const;
        QString getStakeText() const;
        QString getPromptText() const;
        QString getRefusalWarning(int requesterSeat) const;
        static QString formatLife(int life) { return QString::number(life) + '%'; }
        static Offer createConvertOffer(Offer::Role role, int seat);
        QString getConvertDisabledReason(int seat) const;
        Offer createKeepCoinsOffer() const;
        QString formatRefusal(int requesterSeat, int lost, int gained) const;

    private:
        const ClassicRules &m_rules;
    };

    Wording getWording() const { return Wording(*this); }

    struct SeatState {
        Player player;
        Character character;
        int correctCount = 0;
        bool hasDeclinedConversion = false;
    };

    static std::unique_ptr<RewardPolicy> createDefaultReward() { return std::make_unique<LinearReward>(10, 1); }
    static SeatState createSeatState(const Contestant &contestant);
    bool canConvert(int seat) const;
    Events offerConversionOrFinish();
    Outcome computeOutcome() const;

    std::array<SeatState, SeatCount> m_seats;
    std::unique_ptr<RewardPolicy> m_rewardPolicy;
    int m_length;
    int m_answeredCount = 0;
};

} // namespace duelo
