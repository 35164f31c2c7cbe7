#pragma once

#include "core/match/mode.h"

#include <QSet>

namespace duelo {

/** The options chosen before a match: mode, length, topics, language and time limit. A rematch reuses them. */
class MatchTerms {
    Q_DECLARE_TR_FUNCTIONS(MatchTerms)

public:
    /** The selectable seconds per question; 0 is no limit. */
    static constexpr std::array<int, 3> TimeLimits = {0, 30, 60};

    /** `length` may be MatchSetup::Unlimited. Empty `topics` or `language` means no filter. */
    MatchTerms(QString modeId, int length, QStringList topics = {}, QString language = {})
        : m_modeId(std::move(modeId)), m_length(length), m_topics(std::move(topics)), m_language(std::move(language))
    {
    }

    /** The terms of a match that was already dealt. */
    explicit MatchTerms(const MatchSetup &setup)
        : MatchTerms(setup.getModeId(), setup.getLength(), setup.getTopics(), setup.getLanguage())
    {
        setTimeLimit(setup.getTimeLimit());
    }

    /** The translated label for `length`, such as "20 questions". */
    static QString formatLength(int length);

    /** The id of a Mode. */
    const QString &getModeId() const { return m_modeId; }

    /** The number of questions, or MatchSetup::Unlimited. */
    int getLength() const { return m_length; }

    /** The topics to ask about; empty for all. */
    const QStringList &getTopics() const { return m_topics; }

    /** The id of the programming language to ask about; empty for any. */
    const QString &getLanguage() const { return m_language; }

    /** Seconds per question in a simultaneous mode; 0 for no limit. */
    int getTimeLimit() const { return m_timeLimit; }

    /** A value of `seconds` that is not in TimeLimits is stored as 0. */
    void setTimeLimit(int seconds);

    /**
     * A setup with a Dealer's hand, which rises in level and avoids the ids in `seen`. `questions` comes from
     * Deck::filterQuestions(). @throws InvalidValue as MatchSetup does.
     */
    MatchSetup dealSetup(const Mode &mode, const Contestants &contestants, const Questions &questions, Random &random,
                         const QSet<QUuid> &seen) const;

private:
    int getHandSize(const Mode &mode) const;
    MatchSetup createSetup(const Mode &mode, const Contestants &contestants, const Questions &hand, quint32 seed) const;

    QString m_modeId;
    int m_length;
    QStringList m_topics;
    QString m_language;
    int m_timeLimit = 0;
};

} // namespace duelo
