#pragma once

#include "core/match/mode.h"
#include "core/modes/guild/guild_field.h"

namespace duelo {

/** Guilda rules: two allies against a serpent. A correct answer grants a move and a level; a wrong one takes damage. */
class GuildRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(GuildRules)

public:
    static constexpr int MaxQuestions = 30;   ///< Question count after which the serpent escapes.
    static constexpr int FactionCooldown = 2; ///< Minimum questions between one player's faction changes.

    static constexpr ActionType Attack{"attack"};       ///< Its option is a GuildField target index.
    static constexpr ActionType Advance{"advance"};     ///< Its option is the target index to move toward.
    static constexpr ActionType Heal{"heal"};           ///< Its option is the seat to heal.
    static constexpr ActionType Leave{"leave-guild"};   ///< Consumes no move, and is legal out of turn.
    static constexpr ActionType Rejoin{"rejoin-guild"}; ///< Consumes no move, and is legal out of turn.

    /** Assigns each seat the GuildRole of its character's profession. */
    explicit GuildRules(const MatchSetup &setup);

    /** Creates this mode's entry for getAllModes(). */
    static Mode createMode();

    /** False while the move granted by a correct answer is pending. */
    bool isAnswerDue() const override { return !m_isMovePending; }

    /** Grants a move if `correct`; otherwise the serpent attacks the current seat. */
    Events applyAnswer(bool correct, Random &random) override;

    /** True for question MaxQuestions. */
    bool isLastQuestion() const override { return m_questionIndex + 1 == MaxQuestions; }

    /** Returns Leave or Rejoin for each seat and, while a move is pending, the available moves. */
    Offers getOffers() const override;

    /** Applies a move and raises the hero's level, or changes a player's faction. */
    Events applyAction(const Action &action, Random &random) override;

    /** For allies, returns the text that states that a refusal gives no victory. */
    QString getRefusalWarning(int requesterSeat) const override
    {
        return getWording().getRefusalWarning(requesterSeat);
    }

    /** On refusal `requesterSeat` loses; the other seat wins only if they are not allies. */
    Events resolveStopRequest(int requesterSeat, bool agreed) override;

    /**
     * Returns, in order of priority: a lethal attack, a heal that prevents a death, a move against the tree early in
     * the match, or a move against the serpent. Returns nullopt unless `seat` has a pending move.
     */
    std::optional<Action> recommendAction(int seat) const override;

    /** True for allies; otherwise true unless `seat` leads in life ratio. */
    bool isStopRecommended(int seat) const override;

    /** Returns both heroes, the serpent and the tree. */
    Combatants getCombatants() const override;

    /** Returns the question number as text. */
    QString getProgressText() const override { return getWording().getProgressText(); }

    /** Returns the damage of a wrong answer as text. */
    QString getStakeText() const override { return getWording().getStakeText(); }

    /** Returns the text that asks for a move. */
    QString getPromptText() const override { return getWording().getPromptText(); }

    /** Returns a GuildDetail. */
    std::shared_ptr<const ModeDetail> createDetail() const override;

private:
    /** The mode's translated text, defined in guild_wording.cpp. It has read-only access to the rules. */
    class Wording {
    public:
        enum Caption {
            SerpentAttacked,
            HeroAttacked,
            Healed,
            Advanced,
            LevelGained,
            LeftGuild,
            RejoinedGuild,
            OneRewarded,
            BothRewarded
        };

        explicit Wording(const GuildRules &rules) : m_rules(rules) {}
        static void describeMode(Mode &mode);
        Event addCaption(Caption caption, const Event &event) const;
        QString getProgressText() const;
        QString getStakeText() const;
        QString getPromptText() const;
        QString getRefusalWarning(int requesterSeat) const;
        static QString getTargetTitle(int targetIndex);
        Offer createMoveOffer(int targetIndex) const;
        Offer createHealOffer(int recipientSeat) const;
        Offer createFactionOffer(int seat) const;

    private:
        QString getTargetName(int targetIndex) const;

        const GuildRules &m_rules;
    };

    Wording getWording() const { return Wording(*this); }

    bool canHeal(int recipientSeat) const { return m_field.computeHealing(getTurn(), recipientSeat) > 0; }
    bool canChangeFaction(int seat) const { return m_questionIndex >= m_factionCooldownEnds.at(seat); }
    Action createMoveAgainst(int targetIndex) const; // Attack if the target is in range; otherwise Advance.
    Events changeFaction(int seat, bool isJoining);
    Events applyMove(const Action &action);
    Events grantTreeLevels();
    Event endTurn();
    std::optional<Outcome> computeOutcome() const;

    GuildField m_field;
    int m_questionIndex = 0;
    bool m_isMovePending = false;
    std::array<int, SeatCount> m_factionCooldownEnds{};
};

} // namespace duelo
