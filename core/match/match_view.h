#pragma once

#include "core/match/combatant.h"
#include "core/match/offer.h"
#include "core/match/outcome.h"
#include "core/match/question_view.h"

#include <QVariant>

#include <memory>

namespace duelo {

class Match;

/** Base of a mode's own view state. Only that mode's Stage reads it. */
class ModeDetail {
public:
    /** Details are owned through this base class. */
    virtual ~ModeDetail() = default;

    /** All its fields, used to compare two views. */
    virtual QVariantList toVariantList() const { return {}; }
};

/** A snapshot of a match for screens. It excludes the open question's key and hidden answers and dares. */
class MatchView {
public:
    /** Takes the snapshot. */
    explicit MatchView(const Match &match);

    /** The players by seat, then the others. */
    const Combatants &getCombatants() const { return m_combatants; }

    /** The seat that the match waits for; 0 for as long as a question is open to both. */
    int getTurn() const { return m_turn; }

    /** Whether `seat` may answer now. In a simultaneous mode, this is the only indication of a locked answer. */
    bool isAwaitingAnswerFrom(int seat) const { return m_awaited.at(seat); }

    /** Whether the open question is the last scheduled one of the match or round. */
    bool isLastQuestion() const { return m_lastQuestion; }

    /** The translated progress, such as "Question 3 of 40". */
    const QString &getProgressText() const { return m_progress; }

    /** The translated stake, such as "worth 12". */
    const QString &getStakeText() const { return m_stake; }

    /** Whether the match waits for an answer, and not for some other choice. */
    bool hasQuestion() const { return m_question.has_value(); }

    /** The open question; nullopt unless hasQuestion(). */
    const std::optional<QuestionView> &getQuestion() const { return m_question; }

    /** The open question's statement, or the sentence that asks for a choice. */
    const QString &getPrompt() const { return m_prompt; }

    /** The open question's topic; may be empty. */
    const QString &getTopic() const { return m_topic; }

    /** All offers, enabled or not. A simultaneous question has no Answer offers: see getQuestion(). */
    const Offers &getOffers() const { return m_offers; }

    /** The offers with `role`. */
    Offers getOffers(Offer::Role role) const;

    /** The outcome; nullopt until the match is over. */
    const std::optional<Outcome> &getOutcome() const { return m_outcome; }

    /** The ModeDetail if its type is `Detail`, else null. */
    template <typename Detail>
    const Detail *getDetail() const
    {
        return dynamic_cast<const Detail *>(m_detail.get());
    }

    /** Compares all members, including the ModeDetail. */
    bool operator==(const MatchView &other) const;

private:
    Combatants m_combatants;
    int m_turn;
    std::array<bool, SeatCount> m_awaited;
    bool m_lastQuestion;
    QString m_progress;
    QString m_stake;
    std::optional<QuestionView> m_question;
    QString m_prompt;
    QString m_topic;
    Offers m_offers;
    std::optional<Outcome> m_outcome;
    std::shared_ptr<const ModeDetail> m_detail;
};

} // namespace duelo
