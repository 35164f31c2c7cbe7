#pragma once

#include "core/match/action.h"
#include "core/match/contestant.h"
#include "core/model/question/question.h"

#include <array>
#include <optional>

namespace duelo {

/** The two seats of a match. */
using Contestants = std::array<Contestant, SeatCount>;

/** The initial parameters of a match. With the list of actions, they determine its whole state. */
class MatchSetup {
    Q_DECLARE_TR_FUNCTIONS(MatchSetup)

public:
    static constexpr int Unlimited = 0; ///< The length of a match that only its rules end.

    /**
     * Stores a copy of `questions`, so that later edits to the bank do not affect replay.
     * @throws InvalidValue if `questions` is empty, or unless nicknames and characters are valid and distinct.
     */
    MatchSetup(QString modeId, Contestants contestants, Questions questions, quint32 seed);

    /** The id of a Mode. */
    const QString &getModeId() const { return m_modeId; }

    /** Both seats. */
    const Contestants &getContestants() const { return m_contestants; }

    /** The nickname in one seat. */
    const QString &getNickname(int seat) const { return m_contestants.at(seat).getNickname(); }

    /** The questions that the match was dealt. */
    const Questions &getQuestions() const { return m_questions; }

    /** The seed of every shuffle, toss and roll. */
    quint32 getSeed() const { return m_seed; }

    /** The number of questions to ask, or Unlimited. */
    int getLength() const { return m_length; }

    /** Sets the number of questions to ask, clamped to the number dealt. */
    void setLength(int length);

    /** The topics that the questions were drawn from; empty for all. */
    const QStringList &getTopics() const { return m_topics; }

    /** Records the topic filter, for a rematch. */
    void setTopics(const QStringList &topics) { m_topics = topics; }

    /** The id of the programming language that they were drawn for; empty for any. */
    const QString &getLanguage() const { return m_language; }

    /** Records the language filter, for a rematch. */
    void setLanguage(const QString &language) { m_language = language; }

    /** Seconds per question; 0 for no limit. Match has no clock: see actions::TimeUp. */
    int getTimeLimit() const { return m_timeLimit; }

    /** `seconds` is one of MatchTerms::TimeLimits. */
    void setTimeLimit(int seconds) { m_timeLimit = seconds; }

    /** Whether the first pass asks the questions in list order instead of shuffling them. */
    bool isInOrder() const { return m_inOrder; }

    /** Set to true when a Dealer ordered the questions. */
    void setInOrder(bool inOrder) { m_inOrder = inOrder; }

    /** The starting seat; nullopt for a coin toss. */
    std::optional<int> getStarter() const { return m_starter; }

    /** Fixes the starting seat, as in a rematch. @throws InvalidValue unless `seat` is 0 or 1. */
    void setStarter(int seat);

private:
    void validateContestants() const;

    QString m_modeId;
    Contestants m_contestants;
    Questions m_questions;
    quint32 m_seed;
    int m_length = Unlimited;
    QStringList m_topics;
    QString m_language;
    int m_timeLimit = 0;
    bool m_inOrder = false;
    std::optional<int> m_starter;
};

} // namespace duelo
