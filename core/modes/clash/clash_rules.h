#pragma once

#include "core/match/mode.h"
#include "core/modes/clash/clash_detail.h"

namespace duelo {

/** Confronto rules: both seats answer each question secretly, and each correct answer deals damage, in rounds. */
class ClashRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(ClashRules)

public:
    static constexpr int MaxOfferedTopics = 3; ///< Maximum number of topics offered to the loser of a round.

    static constexpr ActionType NextRound{"next-round"}; ///< Its option is the index of an offered topic.

    /** The first round has no topic restriction. */
    explicit ClashRules(const MatchSetup &setup);

    /** Creates this mode's entry for getAllModes(). */
    static Mode createMode();

    /** Announces round 1. There is no starting seat, and so no coin toss. */
    Events startMatch(Random &random) override;

    /** False between rounds, so that the knockout is displayed before the lives are restored. */
    bool isAnswerDue() const override { return !m_round.isOver(); }

    /** Applies both moves, and ends the round if they decide it. */
    Events applySimultaneousAnswers(const QList<Attempt> &attempts, Random &random) override;

    /** Returns the topic chosen by the loser of the previous round; empty for any topic. */
    QString getNextTopic() const override { return m_topic; }

    /** True for question ClashRound::Length or, in a tie-break, ClashRound::MaxLength. */
    bool isLastQuestion() const override;

    /** Returns the loser's NextRound choices between rounds; otherwise an empty list. */
    Offers getOffers() const override;

    /** Starts the next round. */
    Events applyAction(const Action &action, Random &random) override;

    /** Returns NextRound with the first topic if `seat` must choose; otherwise nullopt. */
    std::optional<Action> recommendAction(int seat) const override;

    /** True unless `seat` leads in rounds won or, if those are tied, in life during an unfinished round. */
    bool isStopRecommended(int seat) const override;

    /** Returns both players, with negative lives clamped to 0. */
    Combatants getCombatants() const override;

    /** Returns the round and question numbers as text. */
    QString getProgressText() const override { return getWording().getProgressText(); }

    /** Returns the damage of a correct answer as text. */
    QString getStakeText() const override { return getWording().getStakeText(); }

    /** Returns the text that names the round's winner and asks for a topic. */
    QString getPromptText() const override { return getWording().getPromptText(); }

    /** Returns a ClashDetail. */
    std::shared_ptr<const ModeDetail> createDetail() const override;

private:
    /** The mode's translated text, defined in clash_wording.cpp. It has read-only access to the rules. */
    class Wording {
    public:
        enum Caption { RoundStarted, Attacked, DareSucceeded, DareFailed, StillTied, WonRound };

        explicit Wording(const ClashRules &rules) : m_rules(rules) {}
        static void describeMode(Mode &mode);
        Event addCaption(Caption caption, const Event &event) const;
        QString getProgressText() const;
        QString getStakeText() const;
        QString getPromptText() const;
        Offer createNextRoundOffer(int topicIndex) const;

    private:
        const ClashRules &m_rules;
    };

    Wording getWording() const { return Wording(*this); }

    Events createDamageEvents(int seat) const;
    Events finishRound(Random &random);
    void markTopicAsked(const QString &topic);
    QStringList selectTopics(Random &random) const;

    ClashRound m_round;
    int m_roundNumber = 1;
    std::array<int, SeatCount> m_roundsWon{};
    QStringList m_dealtTopics;     // The topic of each dealt question.
    QStringList m_remainingTopics; // The same, minus those asked in this pass through the deck.
    QStringList m_offeredTopics;
    QString m_topic;
};

} // namespace duelo
